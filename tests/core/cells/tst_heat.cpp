#include "core/cells/render/appearance.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// In 840ths of a quantum, which every response divides.
std::int64_t heatIn(World &world)
{
    const CellTiles tiles = world.capture().tiles;
    std::int64_t heat = 0;
    tiles.forEachTile([&](Point place, const CellTile &tile) {
        forEachCell(tiles, place, [&](Point, int index) {
            const Cell cell = tile.at(index);
            heat += cell.warmth() * 840 / responseOf((*world.setup().materials)[cell.material]);
        });
    });
    return heat;
}

} // namespace

class HeatTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void conductionKeepsHeatExactlyAndComesToRest_data() { addSeeds(4); }
    void conductionKeepsHeatExactlyAndComesToRest()
    {
        Random random = randomOfRow();
        const Size size{random.between(66, 80), random.between(18, 30)};
        const auto anywhere = [&] {
            return QRect(random.below(size.width), random.below(size.height), random.between(1, 12),
                         random.between(1, 12));
        };
        Lab lab(size);
        lab.put("copper", {0, 0, size.width, size.height});
        for (const char *id :
             {"metal", "brick", "glass", "rock", "mesh", "sand", "mercury", "wall"})
            lab.put(id, anywhere()).warm(anywhere(), random.between(-100, 200));
        const std::int64_t before = heatIn(lab.world);
        const Hash start = hashOf(lab.world.capture());
        QCOMPARE(heatIn(lab.run(50).world), before);
        QVERIFY(hashOf(lab.world.capture()) != start);
        QVERIFY(lab.reaches(60'000, [&] { return lab.isAtRest(); }));
        QCOMPARE(heatIn(lab.world), before);
    }

    void twoBlocksMeetAtTheMeanThatTheirCapacitiesGive()
    {
        Lab lab({2, 4});
        lab.put("metal", {0, 0, 1, 4}).put("brick", {1, 0, 1, 4}).warm({0, 0, 1, 4}, 400).run(500);
        // Metal holds three times the heat of brick.
        QVERIFY(std::abs(lab.temperature({0, 0}) - 320) < 1);
        QVERIFY(std::abs(lab.temperature({1, 3}) - 320) < 1);
    }

    void betterConductorsCarryHeatFurther()
    {
        Celsius before = maxTemperature;
        for (const char *id : {"copper", "metal", "brick", "rubber"}) {
            Lab lab({40, 1});
            const Celsius reached =
                lab.put(id, {0, 0, 40, 1}).warm({0, 0, 10, 1}, 250).run(300).temperature({22, 0});
            QVERIFY2(reached < before, id);
            before = reached;
        }
        QCOMPARE(before, 20);
    }

    void thingsCoolToTheAmbientTemperature()
    {
        Lab lab({20, 20}, {.ambient = -30});
        QCOMPARE(lab.put("metal", {8, 8, 3, 3}).temperature({9, 9}), -30);
        QVERIFY(lab.warm({8, 8, 3, 3}, 500).run(5).reaches(20'000, [&] { return lab.isAtRest(); }));
        QVERIFY(std::abs(lab.temperature({9, 9}) + 30) < 1);
    }

    void boilingWaterStaysAtItsThresholdAndTakesItsLatentHeat()
    {
        Lab lab({100, 100});
        lab.put("water", {0, 0, 100, 100}).warm({0, 0, 100, 100}, 80 + 30).run(1);
        // A quarter of the 120 degrees that it takes.
        QVERIFY(std::abs(lab.count("steam") - 2500) < 150);
        for (int x = 0; x < 100; ++x)
            QCOMPARE(lab.temperature({x, 50}), 100);
    }

    void aColdAmbientFreezesAPond()
    {
        Lab lab({30, 30}, {.ambient = -60});
        QVERIFY(lab.put("water", {0, 25, 30, 5}).makes("ice", 3000, 150));
    }

    void heatAloneLightsFuelAboveItsThreshold()
    {
        for (const int degrees : {250, 320}) {
            Lab lab;
            lab.put("wood", {20, 20, 20, 20}).warm({20, 20, 20, 20}, degrees);
            QCOMPARE(lab.makes("fire", 100), degrees > 280);
        }
    }

    void hotSolidsGlow()
    {
        Lab lab;
        const Appearance appearance(lab.world.setup());
        lab.put("metal", {0, 0, 1, 1});
        QCOMPARE(appearance.lookOf(lab.warm({0, 0, 1, 1}, 300).at({})).glow, 0);
        const cells::Look red = appearance.lookOf(lab.warm({0, 0, 1, 1}, 450).at({}));
        QVERIFY(red.glow > 0 && red.colour.red > 2 * red.colour.green);
        const cells::Look white = appearance.lookOf(lab.warm({0, 0, 1, 1}, 700).at({}));
        QVERIFY(white.glow > red.glow && white.colour.green > 180);
    }

    void temperaturesStayWithinTheirLimits()
    {
        Lab lab({1, 1}, {.ambient = maxTemperature});
        QCOMPARE(lab.put("brick", {0, 0, 1, 1}).warm({0, 0, 1, 1}, maxTemperature).temperature({}),
                 maxTemperature);
        QCOMPARE(lab.warm({0, 0, 1, 1}, -maxTemperature)
                     .warm({0, 0, 1, 1}, -maxTemperature)
                     .temperature({}),
                 minTemperature);
    }

    void cellsKeepTheirTemperatureWhenTheAmbientChanges()
    {
        Lab lab;
        WorldSetup setup = lab.put("brick", {5, 5, 3, 3}).world.setup();
        setup.settings.ambient = 300;
        lab.world.reconfigure(setup);
        QCOMPARE(lab.temperature({6, 6}), 20);
        QVERIFY(lab.run(1500).temperature({6, 6}) > 280);
    }

    void bakingAndSavingKeepTemperatures()
    {
        Design design = designOf({20, 20}, {{block({0, 0, 20, 20}, "brick")}});
        design.layers[0].content =
            design.setup->edited(design.layers[0].content, CellEdit(Warming{{{3, 0, 10}}, 123.5}));
        design.layers[0].content = design.setup->baked(*design.compose());
        const QTemporaryDir folder;
        saveScene({.design = design}, folder.filePath("hot.silt"));
        const SnapshotPointer world = loadScene(folder.filePath("hot.silt"), allKinds()).world();
        const CellTiles &tiles = CellSnapshot::of(*world).state.tiles;
        QCOMPARE(Settings().temperatureOf(cellAt(tiles, {5, 3}).warmth()), 143.5);
        QCOMPARE(cellAt(tiles, {15, 3}).warmth(), 0);
    }
};

SILT_TEST_SUITE(HeatTest)
#include "tst_heat.moc"
