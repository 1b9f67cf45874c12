#include "core/base/region.h"
#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/rules/rule_layers.h"
#include "core/cells/design/rules/rule_presets.h"
#include "core/cells/formats/rule_json.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

Design withRuleLayer(const Design &before, const LayerRules &rules)
{
    Design design = before;
    design.layers.push_back({"Rules", CellLayer(design.setup->size()).withRules(rules)});
    updateRuleLayers(design, before);
    return design;
}

Design paintedUnderRules(const Design &before, const Paint &paint)
{
    Design design = before;
    design.layers[0].content = design.setup->edited(design.layers[0].content, *editOf(paint));
    updateRuleLayers(design, before);
    return design;
}

silt::Region grownOf(const Design &design)
{
    std::vector<Span> spans;
    CellLayer::of(*design.layers.back().content).forEachInk([&](Point place, MaterialId) {
        spans.push_back({place.y, place.x, place.x + 1});
    });
    return silt::Region(std::move(spans));
}

LayerRules anyRules(Random &random)
{
    LayerRules rules(3);
    for (LayerRule &rule : rules) {
        rule = {.side = static_cast<LayerRule::Side>(random.below(5)),
                .near = random.chance(0.4) ? std::optional(material("water")) : std::nullopt,
                .reach = random.between(1, LayerRule::maxReach),
                .shape = static_cast<LayerRule::Shape>(random.below(4)),
                .depth = random.between(1, random.chance(0.5) ? 5 : LayerRule::maxDepth),
                .chance = random.between(3, 10) / 10.0,
                .colour = Rgb::unpack(random.below(1 << 24)),
                .seed = random.below(100)};
    }
    return rules;
}

} // namespace

class RuleLayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void grassNeedsSoilAndSky()
    {
        const Design design = withRuleLayer(
            designOf({200, 400},
                     {{block({0, 380, 100, 20}, "soil"), block({100, 380, 100, 20}, "rock")}}),
            grassRules(*builtInMaterials()));
        QCOMPARE(grownOf(design).bounds().size.width, 100);
        QVERIFY(countOf(*design.compose(), "leaves") > 20);
        QCOMPARE(grownOf(paintedUnderRules(design, block({0, 5, 40, 2}, "wall"))).bounds().corner.x,
                 40);
    }

    void mossKeepsNearWater()
    {
        const Design dry = withRuleLayer(designOf({300, 60}, {{block({0, 40, 300, 20}, "rock")}}),
                                         mossRules(*builtInMaterials()));
        QVERIFY(grownOf(dry).isEmpty());
        const Design wet = paintedUnderRules(dry, block({140, 40, 20, 5}, "water"));
        QVERIFY(grownOf(wet).area() > 50);
        QVERIFY((grownOf(wet) - silt::Region(Box{{110, 40}, {80, 20}})).isEmpty());
    }

    void stalactitesLeaveRoomToWalkAndSpareBodies()
    {
        Design cave = designOf({300, 60},
                               {{block({0, 0, 300, 20}, "rock"), block({0, 50, 300, 10}, "rock")}});
        const LayerRules rules = stalactiteRules(*builtInMaterials());
        const Box spikes = grownOf(withRuleLayer(cave, rules)).bounds();
        QCOMPARE(spikes.corner.y, 20);
        QVERIFY(spikes.size.height > 5 && spikes.end().y < 50 - 16);
        cave.layers[0].isLoose = true;
        QVERIFY(grownOf(withRuleLayer(cave, rules)).isEmpty());
    }

    void stalactitesLeaveRoomToGetDownFromALedge()
    {
        std::vector<Paint> cave{block({0, 0, 900, 20}, "rock"), block({0, 110, 900, 10}, "rock")};
        for (int x = 0; x < 900; x += 45)
            cave.push_back(block({x, 44, 20, 4}, "wall"));
        const silt::Region spikes = grownOf(
            withRuleLayer(designOf({900, 120}, {cave}), stalactiteRules(*builtInMaterials())));
        QCOMPARE_GT(spikes.bounds().end().y, 30);
        for (int x = 0; x < 900; x += 45)
            QVERIFY((spikes & silt::Region(Box{{x + 20, 28}, {6, 16}})).isEmpty());
    }

    void aBackdropFollowsTheWorldFromBelow()
    {
        Design before =
            withRuleLayer(designOf({60, 60}, {{block({0, 40, 60, 20}, "soil")}}), {LayerRule()});
        Design design = before;
        std::swap(design.layers[0], design.layers[1]);
        updateRuleLayers(design, before);
        QVERIFY(!CellLayer::of(*design.layers[0].content).at({5, 40}).ink);
        before = design;
        design.layers[0].backdrop.emplace();
        updateRuleLayers(design, before);
        QVERIFY(CellLayer::of(*design.layers[0].content).at({5, 40}).ink);
    }

    void strokesGiveWhatMakingItAfreshWould_data() { addSeeds(12); }
    void strokesGiveWhatMakingItAfreshWould()
    {
        Random random = randomOfRow();
        const std::array rules{anyRules(random), anyRules(random)};
        const auto withBoth = [&](const Design &design) {
            return withRuleLayer(withRuleLayer(design, rules[0]), rules[1]);
        };
        Design design = withBoth(designOf({260, 230}, {{}}));
        for (int stroke = 0; stroke < 25; ++stroke) {
            const std::array inks{"rock", "soil", "water", "empty"};
            design = paintedUnderRules(design, disc({random.below(260), random.below(230)},
                                                    random.between(1, 25), inks[random.below(4)]));
        }
        Design plain = design;
        plain.layers.resize(1);
        QVERIFY(!grownOf(design).isEmpty());
        QCOMPARE(savedBytes({design}), savedBytes({withBoth(plain)}));
    }

    void aStrokeLeavesDistantCellsAlone()
    {
        const Design design =
            withRuleLayer(designOf({1000, 100}, {{block({0, 50, 1000, 50}, "soil")}}),
                          grassRules(*builtInMaterials()));
        // A cell that no rule made shows whether its place was made again.
        Design marked = design;
        marked.layers[1].content =
            CellLayer::of(*design.layers[1].content).painted(block({100, 45, 1, 1}, "brick"));
        QCOMPARE(countOf(*paintedUnderRules(marked, disc({70, 50}, 5, "soil")).compose(), "brick"),
                 1);
        QCOMPARE(countOf(*paintedUnderRules(marked, disc({100, 52}, 5, "soil")).compose(), "brick"),
                 0);
    }

    void rulesAndCellsAreSaved()
    {
        Random random(Seed{5});
        const Design design =
            withRuleLayer(designOf({90, 70}, {jumble({90, 70}, random)}), anyRules(random));
        const QTemporaryDir folder;
        saveScene({design}, folder.filePath("scene.json"));
        const Design loaded = loadScene(folder.filePath("scene.json"), allKinds()).design;
        QVERIFY(CellLayer::of(*loaded.layers[1].content).rules
                == CellLayer::of(*design.layers[1].content).rules);
        QCOMPARE(loaded.compose()->hash(), design.compose()->hash());
    }

    void badRulesAreRefused()
    {
        const auto read = [](const char *text) {
            readLayerRules(JsonNode::parse(json(text)), *builtInMaterials());
        };
        SILT_VERIFY_FAILS(read("[{'on': 'cheese'}]"), "cheese");
        SILT_VERIFY_FAILS(read("[{'depth': 49}]"), "48");
        SILT_VERIFY_FAILS(read("[{'side': 'inside'}]"), "underside");
    }

    void aRemovedMaterialTakesItsRules()
    {
        const auto layer = CellLayer({9, 9}).withRules(
            LayerRules{{.near = material("rock")}, {.ground = material("soil")}});
        const LayerRules left{{.ground = idWithout(material("soil"), material("rock"))}};
        QVERIFY(layer->without(material("rock"))->rules == left);
    }
};

SILT_TEST_SUITE(RuleLayersTest)
#include "tst_rule_layers.moc"
