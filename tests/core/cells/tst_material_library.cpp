#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/cells/engine/state/soundness.h"
#include "core/io/files.h"
#include "tests/support/files.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

MaterialsPointer parse(const QByteArray &text)
{
    const JsonNode root = JsonNode::parse(json(text));
    MaterialsPointer table = readMaterials(root);
    root.rejectUnknownKeys();
    return table;
}

MaterialsPointer rewritten(const MaterialTable &table)
{
    Json file = Json::object();
    writeMaterials(table, file);
    return readMaterials(JsonNode::parse(file.toText()));
}

MaterialsPointer withLibraryText(const MaterialTable &table, const QByteArray &text)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("library.json"), text);
    return withLibrary(table, folder.filePath("library.json"));
}

MaterialId lastOf(const MaterialTable &table)
{
    return table.ids().back();
}

} // namespace

class MaterialLibraryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyEditsSurviveWritingAndReading_data() { addSeeds(6); }
    void anyEditsSurviveWritingAndReading()
    {
        Random random = randomOfRow();
        MaterialsPointer table = builtInMaterials();
        const auto any = [&] {
            return table->ids()[random.below(static_cast<int>(table->ids().size()))];
        };
        for (int step = 0; step < 12; ++step) {
            table = (random.chance(0.7) ? withHeir : withDuplicate)(*table, any(), "Ünï 3");
            // Takes on all that another has, so that it also drops much of what it inherited.
            Material changed = (*table)[any()];
            changed.id = (*table)[lastOf(*table)].id;
            changed.parent = (*table)[lastOf(*table)].parent;
            table = withChanged(*table, lastOf(*table), changed);
            if (random.chance(0.3))
                table = without(*table, any());
        }
        QVERIFY(*rewritten(*table) == *table);
    }

    void theManualsExampleWorks()
    {
        const QString manual = readFile(SILT_SOURCE_DIR "/docs/materials.md");
        const QString example = manual.section("```json", 1).section("```", 0, 0);
        Lab lab({60, 60}, {}, withLibraryText(*builtInMaterials(), example.toUtf8()));
        lab.put("water", {0, 50, 60, 10}).put("quicklime", {10, 30, 40, 10});
        QVERIFY(lab.makes("limewash", 200, 200));
        QVERIFY(lab.makes("steam", 200, 10));
        lab.put("empty", {0, 0, 60, 60}).put("limewash", {0, 58, 60, 2});
        QVERIFY(lab.put("carbon-dioxide", {0, 10, 60, 30}).makes("chalk", 3000, 20));
    }

    void anHeirFollowsItsParentUnlessItDiffers()
    {
        MaterialsPointer table = withHeir(*builtInMaterials(), material("sand"), "Red sand");
        const MaterialId heir = lastOf(*table);
        Material red = (*table)[heir];
        red.colours = {{200, 0, 0}};
        table = withChanged(*table, heir, red);
        Material sand = (*table)[material("sand")];
        sand.repose = 50;
        sand.colours = {{0, 0, 200}};
        table = withChanged(*table, material("sand"), sand);
        QCOMPARE((*table)[heir].id, "red-sand");
        QCOMPARE((*table)[heir].repose, 50);
        QCOMPARE((*table)[heir].colours, red.colours);
    }

    void heirsAndDuplicatesReactLikeTheOriginal()
    {
        for (const auto derive : {withHeir, withDuplicate}) {
            Lab lab({20, 20}, {}, derive(*builtInMaterials(), material("water"), "Tea"));
            QVERIFY(lab.put("tea", {0, 15, 20, 5}).put("fire", {0, 14, 20, 1}).run(3).count("fire")
                    < 15);
            QCOMPARE(lab.count("tea"), 100);
            QVERIFY(lab.put("cement", {0, 5, 20, 1}).makes("slurry", 200, 15));
        }
    }

    void aBurstKeepsItsMaterialWhenAnotherIsRemoved()
    {
        const MaterialsPointer table =
            without(*withBuiltIn(*builtInMaterials(), {"uranium", "neutron"}), material("mesh"));
        const MaterialId neutron = table->find("neutron").value();
        const auto fission = table->reactionsBetween(neutron, table->find("uranium").value());
        QCOMPARE(std::ranges::count(fission, std::optional(Burst{neutron, 2, 2}), &Reaction::burst),
                 1);
    }

    void aChangedMaterialTakesItsBuiltInReactionsIntoALibrary()
    {
        const MaterialsPointer table = withBuiltIn(*builtInMaterials(), {"lye"});
        Material lye = (*table)[table->find("lye").value()];
        lye.description = "Mine";
        const MaterialsPointer read = withLibraryText(
            *builtInMaterials(), libraryOf(*withChanged(*table, table->find("lye").value(), lye)));
        QVERIFY(read->reacts(read->find("lye").value(), material("acid")));
    }

    void aNewMaterialTakesNoBuiltInId()
    {
        QCOMPARE(withNew(*builtInMaterials(), "Silicon")->materials().back().id, "silicon-2");
    }

    void heirsDissolveLikeTheOriginal()
    {
        Lab lab({20, 20}, {},
                withHeir(*withHeir(*builtInMaterials(), material("water"), "Tea"), material("salt"),
                         "Pink"));
        QVERIFY(lab.put("tea", {0, 15, 20, 5}).put("pink", {0, 5, 20, 1}).makes("brine", 200, 15));
    }

    void aFileCanAmendAMaterialAndDropAProperty()
    {
        const MaterialsPointer table = parse("{'extends': 'built-in', 'materials': [{'id': 'wood', "
                                             "'inherits': 'wood', 'burns': null}]}");
        QVERIFY(!(*table)[material("wood")].burns);
        QCOMPARE((*table)[material("wood")].name, "Wood");
    }

    void reactionsKeepToTheirTemperaturesAndGiveHeat()
    {
        const MaterialsPointer table =
            parse("{'reactions': [{'between': ['brick', 'glass'], 'gives': ['wall', 'glass'],"
                  "'above': 100, 'below': 200, 'heat': 50}]}");
        for (const int degrees : {50, 130, 300}) {
            Lab lab({2, 1}, {}, table);
            lab.put("brick", {0, 0, 1, 1})
                .put("glass", {1, 0, 1, 1})
                .warm({0, 0, 2, 1}, degrees)
                .run(5);
            QCOMPARE(lab.count("wall"), degrees == 130 ? 1 : 0);
            QCOMPARE(lab.temperature({1, 0}), 20 + degrees + (degrees == 130 ? 50 : 0));
        }
    }

    void aLibraryHoldsWhatIsNewAndLeavesTheRestAlone()
    {
        const QByteArray library =
            libraryOf(*withDuplicate(*builtInMaterials(), material("salt"), "Candy"));
        QVERIFY(!library.contains("\"id\": \"sand\""));
        Material sand = (*builtInMaterials())[material("sand")];
        sand.repose = 60;
        const MaterialsPointer merged =
            withLibraryText(*withChanged(*builtInMaterials(), material("sand"), sand), library);
        QCOMPARE((*merged)[material("sand")].repose, 60);
        QCOMPARE(merged->reactionsOf(merged->find("candy").value()).size(),
                 merged->reactionsOf(material("salt")).size());
        QVERIFY(*withLibraryText(*merged, library) == *merged);

        const MaterialsPointer bare =
            parse("{'materials': [{'id': 'a', 'phase': 'fixed', 'colours': ['#102030']}]}");
        QVERIFY(withLibraryText(*bare, library)->beginsWith(*bare));
    }

    void aLibraryCarriesChangesToHeirsAndSecondReactions()
    {
        Material fan = (*builtInMaterials())[material("fan")];
        fan.glow = 0.5;
        MaterialsPointer table = withChanged(*builtInMaterials(), material("fan"), fan);
        std::vector reactions(table->reactions().begin(), table->reactions().end());
        reactions.push_back(
            {{material("lava"), material("water")}, {material("glass"), material("steam")}});
        table = withLibraryText(*builtInMaterials(), libraryOf(*withReactions(*table, reactions)));
        QCOMPARE((*table)[material("fan-up")].glow, 0.5);
        QCOMPARE(table->reactionsBetween(material("lava"), material("water")).size(), 2U);
    }

    void aSceneHoldsUpTo255Materials()
    {
        MaterialsPointer table = builtInMaterials();
        while (table->materials().size() < 255)
            table = withHeir(*table, material("sand"), "More");
        SILT_VERIFY_FAILS(withNew(*table, "One too many"), "at most 255");
        Lab lab({10, 10}, {}, rewritten(*table));
        const std::string last = table->materials().back().id;
        QCOMPARE(lab.put(last, {0, 0, 10, 1}).run(20).count(last, {0, 9, 10, 1}), 10);
    }

    void aLiveWorldStaysSoundWhenItsMaterialsChange_data() { addSeeds(4); }
    void aLiveWorldStaysSoundWhenItsMaterialsChange()
    {
        Random random = randomOfRow();
        Lab lab({150, 100});
        for (const Paint &paint : jumble({150, 100}, random))
            lab.world.paint(paint);
        WorldSetup setup = lab.run(20).world.setup();
        std::vector<Material> shuffled;
        for (const Material &each : setup.materials->materials()) {
            shuffled.push_back(setup.materials->materials()[random.below(
                static_cast<int>(setup.materials->materials().size()))]);
            shuffled.back().id = each.id;
            shuffled.back().parent.reset();
        }
        setup.materials = std::make_shared<MaterialTable>(shuffled, std::vector<Reaction>());
        lab.world.reconfigure(setup);
        for (const int ticks : {0, 60}) {
            const State state = lab.run(ticks).world.capture();
            for (int index = 0; index < 150 * 100; ++index)
                QVERIFY(isPossible(cellAt(state.tiles, {index % 150, index / 150}), setup));
            for (const Flyer &flyer : state.flyers)
                QVERIFY(isPossible(flyer.cell, setup));
        }
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("words");
        const auto add = [](const char *name, const QByteArray &members, const QString &words) {
            QTest::newRow(name) << members << words;
        };
        add("no phase", "'id': 'a'", "materials[0]: “phase” is missing");
        add("bad phase", "'id': 'a', 'phase': 'goo'",
            "materials[0].phase: expected one of \"fixed\"");
        add("bad id", "'id': '=A1', 'phase': 'fixed'", "materials[0].id: an id is");
        add("reserved id", "'id': 'empty', 'phase': 'fixed'", "already taken");
        add("misspelt key", "'id': 'a', 'phase': 'fixed', 'glwo': 1", "“glwo” means nothing");
        add("key of another phase", "'id': 'a', 'phase': 'fixed', 'repose': 30",
            "“repose” means nothing");
        add("out of range", "'id': 'a', 'phase': 'powder', 'repose': 95",
            "from 27 to 90, but found 95");
        add("no density", "'id': 'a', 'inherits': 'sand', 'phase': 'gas'", "“density” is missing");
        add("unknown product", "'id': 'a', 'phase': 'fixed', 'hot': {'at': 5, 'into': 'wter'}",
            "hot.into: there is no material “wter”; the nearest ids are: water");
        add("own parent", "'id': 'a', 'inherits': 'a'",
            "inherits: the material would inherit from itself");
        add("circle", "'id': 'fan', 'inherits': 'fan-up'", "would inherit from itself");
        add("crossed thresholds",
            "'id': 'a', 'inherits': 'water', 'cold': {'at': 200, 'into': 'ice'}",
            "at a lower temperature");
        add("endless growth", "'id': 'a', 'inherits': 'shoot', 'lifetime': null",
            "needs a lifetime");
    }

    void mistakesAreNamed()
    {
        QFETCH(const QByteArray, members);
        QFETCH(const QString, words);
        SILT_VERIFY_FAILS(parse("{'extends': 'built-in', 'materials': [{'colours': ['#102030'],"
                                + members + "}]}"),
                          words);
    }
};

SILT_TEST_SUITE(MaterialLibraryTest)
#include "tst_material_library.moc"
