#include "core/base/region.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

using namespace silt;
using namespace silt::test;

namespace {

std::vector<Point> burningPlaces(World &world, std::string_view id)
{
    const CellTiles tiles = world.capture().tiles;
    std::vector<Point> places = placesOf(world, id);
    std::erase_if(places, [&](Point place) { return !cellAt(tiles, place).isBurning(); });
    return places;
}

void lightWoodenFloor(World &world)
{
    world.paint(block({0, 85, 60, 15}, "wood"));
    world.paint(block({0, 82, 60, 4}, "fire"));
    advance(world, 100);
}

} // namespace

class FireTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void woodBurnsAwayInFlamesAndSmoke()
    {
        World world(worldOf({60, 100}), Seed{1});
        lightWoodenFloor(world);
        QVERIFY(countOf(world, "wood") > 600);
        QVERIFY(countOf(world, "fire") > 100);
        QVERIFY(countOf(world, "smoke") > 50);
        advance(world, 3000);
        QVERIFY(countOf(world, "wood") < 30);
        QCOMPARE(countOf(world, "fire") + countOf(world, "smoke"), 0);
        QCOMPARE(world.awakeShare(), 0);
    }

    void coveringAFirePutsItOut_data()
    {
        QTest::addColumn<QString>("cover");
        QTest::addRow("water quenches") << "water";
        QTest::addRow("sand smothers") << "sand";
    }

    void coveringAFirePutsItOut()
    {
        QFETCH(const QString, cover);
        World world(worldOf({60, 100}), Seed{1});
        lightWoodenFloor(world);
        QVERIFY(burningPlaces(world, "wood").size() > 20);
        world.paint(block({0, 50, 60, 30}, cover.toStdString()));
        advance(world, 1500);
        QVERIFY(burningPlaces(world, "wood").empty());
        QVERIFY(countOf(world, "wood") > 500);
    }

    void fireDoesNotTurnUpAtTheFarEndOfAPool()
    {
        for (const int depth : {3, 8, 24}) {
            World world(worldOf({600, 80}), Seed{1});
            world.paint(block({0, 80 - depth, 600, depth}, "oil"));
            world.paint(block({0, 76 - depth, 8, 4}, "fire"));
            int front = 8;
            while (world.tick() < 600) {
                world.step();
                for (const Point place : burningPlaces(world, "oil")) {
                    QVERIFY(place.x < front + 100);
                    front = std::max(front, place.x);
                }
            }
            QVERIFY(front > 100);
        }
    }

    void oilFlowsAsItBurns()
    {
        World world(worldOf({120, 120}), Seed{1});
        world.paint(block({0, 30, 40, 2}, "wall"));
        world.paint(block({10, 20, 25, 10}, "oil"));
        world.paint(block({10, 17, 28, 4}, "fire"));
        const auto burnsBelowTheShelf = [&] {
            return std::ranges::any_of(burningPlaces(world, "oil"),
                                       [](Point place) { return place.y > 45; });
        };
        while (world.tick() < 80 && !burnsBelowTheShelf())
            world.step();
        QVERIFY(burnsBelowTheShelf());
    }

    void methaneGoesUpInABurst()
    {
        World world(worldOf({200, 200}), Seed{1});
        world.paint(block({70, 70, 60, 60}, "methane"));
        world.paint(block({98, 98, 4, 4}, "fire"));
        advance(world, 30);
        QVERIFY(countOf(world, "methane") < 100);
        QVERIFY(countOf(world, "fire") > 3600);
        // Flames by themselves only rise.
        QVERIFY(std::ranges::any_of(placesOf(world, "fire"),
                                    [](Point place) { return place.y > 145; }));
    }

    void burstStaysBehindADiagonalWall()
    {
        World world(worldOf({80, 80}), Seed{1});
        for (int x = 0; x < 80; ++x)
            world.paint(block({x, x, 1, 1}, "wall"));
        world.paint(block({45, 5, 30, 30}, "methane"));
        world.paint(block({55, 15, 4, 4}, "fire"));
        for (int tick = 0; tick < 60; ++tick) {
            world.step();
            QVERIFY(std::ranges::all_of(placesOf(world, "fire"),
                                        [](Point place) { return place.x > place.y; }));
        }
    }

    void lavaThrowsEmbersThatLightThings()
    {
        World world(worldOf({120, 80}), Seed{1});
        world.paint(block({0, 70, 120, 10}, "lava"));
        world.paint(block({0, 52, 120, 2}, "wood"));
        advance(world, 200);
        QVERIFY(countOf(world, "ember") > 0);
        advance(world, 2000);
        QVERIFY(countOf(world, "wood") < 120);
        QCOMPARE(countOf(world, "lava") + countOf(world, "stone"), 1200);
    }

    void erasingCatchesWhatFlies()
    {
        World world(worldOf({120, 80}), Seed{1});
        world.paint(block({0, 70, 120, 10}, "lava"));
        advance(world, 200);
        world.paint(block({0, 0, 60, 80}, "empty"));
        QVERIFY(!world.capture().flyers.empty());
        QVERIFY(std::ranges::all_of(placesOf(world, "ember"),
                                    [](Point place) { return place.x >= 60; }));
    }

    void lavaAndWaterMakeStoneAndSteam()
    {
        World world(worldOf({40, 100}), Seed{1});
        world.paint(block({0, 90, 40, 10}, "lava"));
        world.paint(block({0, 85, 40, 5}, "water"));
        advance(world, 100);
        QVERIFY(countOf(world, "stone") > 80);
        QCOMPARE(countOf(world, "stone"), 400 - countOf(world, "lava"));
        QCOMPARE(countOf(world, "steam"), 200 - countOf(world, "water"));
        QVERIFY(countOf(world, "steam") >= countOf(world, "stone"));
    }

    void quenchedEmbersMakeNoWater()
    {
        World world(worldOf({40, 40}), Seed{1});
        world.paint(block({0, 30, 40, 10}, "water"));
        world.paint(block({0, 29, 40, 1}, "ember"));
        advance(world, 20);
        QCOMPARE(countOf(world, "ember"), 0);
        QCOMPARE(countOf(world, "water") + countOf(world, "steam"), 400);
    }

    void lifetimesAreKept()
    {
        World world(worldOf({100, 100}), Seed{1});
        world.paint(block({0, 50, 100, 20}, "fire"));
        const Duration life = (*worldOf({}).materials)[material("fire")].lifetime.value().ticks;
        advance(world, life.shortest - 1);
        QCOMPARE(countOf(world, "fire"), 2000);
        advance(world, 1);
        QVERIFY(countOf(world, "fire") < 2000);
        advance(world, life.longest - life.shortest);
        QCOMPARE(countOf(world, "fire"), 0);
    }

    void blastsBeyondATicksWorkAreCutShortAndReported()
    {
        const auto warningsOf = [](int side) {
            const Scene scene =
                sceneOf("cells", "'size': [200, 200], 'materials': [{'id': 'x', 'phase': 'powder', "
                                 "'colours': ['#ffffff']}], 'reactions': [{'between': ['x', 'x'], "
                                 "'gives': ['x', 'x'], 'blast': 120}]");
            const WorldSetup &setup = CellSetup::of(*scene.design.setup).world();
            World world(setup, Seed{1});
            world.paint({Region(Box{{}, {side, side}}).spans(), setup.materials->find("x")});
            world.step();
            return CellSnapshot(setup, world.capture()).warnings();
        };
        QCOMPARE(warningsOf(20), QStringList());
        QVERIFY(warningsOf(200).value(0).endsWith("only pushed the air, first at tick 1."));
    }
};

SILT_TEST_SUITE(FireTest)
#include "tst_fire.moc"
