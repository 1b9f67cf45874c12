#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Two arms 30 wide, joined under a wall by a passage of the given height.
void buildUTube(Lab &lab, int passage)
{
    lab.put("wall", {30, 0, 90, 150 - passage}).put("water", {0, 150 - passage, 150, passage});
}

/// Water `depth` deep behind a wall with a hole at its foot, high above the floor.
void buildTank(Lab &lab, int depth)
{
    lab.put("wall", {0, 200, 62, 2})
        .put("wall", {60, 0, 2, 196})
        .put("water", {0, 200 - depth, 60, depth});
}

} // namespace

class LiquidsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void connectedVesselsLevelAndSleep_data()
    {
        QTest::addColumn<int>("passage");
        QTest::addColumn<int>("fullArm");
        QTest::addRow("wide, from the left") << 20 << 0;
        QTest::addRow("one cell, from the right") << 1 << 120;
    }

    void connectedVesselsLevelAndSleep()
    {
        QFETCH(const int, passage);
        QFETCH(const int, fullArm);
        Lab lab({150, 150});
        buildUTube(lab, passage);
        const std::int64_t water = lab.put("water", {fullArm, 10, 30, 140}).count("water");
        QVERIFY(lab.run(5).reaches(3000, [&] { return lab.isAtRest(); }));
        QVERIFY(
            std::abs(lab.count("water", {0, 0, 30, 150}) - lab.count("water", {120, 0, 30, 150}))
            <= 30);
        QCOMPARE(lab.count("water"), water);
    }

    void aDropThatIsFloodedUnderACeilingFindsItsWayOut()
    {
        Lab lab({150, 150});
        buildUTube(lab, 10);
        State state = lab.run(5).world.capture();
        state.flyers.push_back({{.material = material("water")}, Point{60, 145} * Flyer::unit, {}});
        lab.world.restore(state);
        QVERIFY(lab.run(40).world.capture().flyers.empty());
        QCOMPARE(lab.count("water"), 1501);
    }

    void dropsWhoseTimeIsUpInFlightStillLeaveTheirRemains()
    {
        Material water = (*builtInMaterials())[material("water")];
        water.lifetime = {{20, 120}, {material("mercury")}};
        Lab lab({250, 200}, {}, withChanged(*builtInMaterials(), material("water"), water));
        QCOMPARE(lab.put("water", {0, 20, 100, 180}).run(300).count("mercury"), 18'000);
    }

    void oilStaysInItsArmAndStandsHigherByItsDensity()
    {
        Lab lab({150, 150});
        buildUTube(lab, 10);
        lab.put("water", {0, 90, 30, 50})
            .put("water", {120, 90, 30, 50})
            .put("oil", {0, 30, 30, 60});
        QVERIFY(lab.run(5).reaches(4000, [&] { return lab.isAtRest(); }));
        QCOMPARE(lab.count("oil", {0, 0, 30, 150}), 1800);
        const double step = static_cast<double>(lab.count("water", {120, 0, 30, 150})
                                                - lab.count("water", {0, 0, 30, 150}))
                            / 30;
        QVERIFY2(std::abs(step - 60 * 0.85) < 3, qPrintable(QString::number(step)));
    }

    void aTankSpoutsFurtherAndFasterTheDeeperItIs()
    {
        const auto spout = [](int depth) {
            Lab lab({400, 260});
            buildTank(lab, depth);
            lab.run(45);
            return std::pair(lab.extent("water").right() - 62,
                             60 * depth - lab.count("water", {0, 0, 62, 200}));
        };
        const auto [nearReach, slowFlow] = spout(45);
        const auto [farReach, fastFlow] = spout(180);
        QVERIFY(nearReach > 40);
        QVERIFY(farReach > nearReach * 3 / 2);
        QVERIFY(fastFlow > slowFlow * 3 / 2);
    }

    void aHopperRunsSteadily()
    {
        const auto flow = [](int depth) {
            Lab lab({80, 400});
            lab.put("sand", {0, 250 - depth, 80, depth})
                .put("wall", {0, 250, 80, 2})
                .put("empty", {36, 250, 8, 2});
            const std::int64_t early = lab.run(50).count("sand", {0, 252, 80, 148});
            return static_cast<double>(lab.run(100).count("sand", {0, 252, 80, 148}) - early);
        };
        QVERIFY(std::abs(flow(240) / flow(60) - 1) < 0.2);
    }

    void aFountainRisesTowardItsSource()
    {
        Lab lab({200, 200});
        lab.put("wall", {100, 0, 100, 190})
            .put("empty", {104, 0, 96, 170})
            .put("empty", {150, 170, 4, 20});
        lab.put("water", {0, 20, 100, 180}).put("water", {0, 190, 200, 10});
        QVERIFY(lab.reaches(200, [&] { return lab.count("water", {104, 0, 96, 130}) > 20; }));
        QCOMPARE(lab.run(60).count("water", {104, 0, 96, 20}), 0);
    }

    void aDamBreakSurgesAndSplashes()
    {
        Lab lab({400, 200});
        lab.put("water", {0, 40, 150, 160}).run(55);
        // A low tongue runs far ahead of the bulk, and then climbs the far wall.
        QVERIFY(lab.count("water", {260, 190, 140, 10}) > 100);
        QVERIFY(lab.count("water", {240, 130, 160, 20}) < 200);
        QVERIFY(lab.reaches(80, [&] { return lab.count("water", {370, 0, 30, 80}) > 100; }));
        QVERIFY(lab.reaches(4000, [&] { return lab.isAtRest(); }));
        QCOMPARE(lab.count("water", {0, 139, 400, 61}), 24'000);
    }

    void thickerLiquidsSpreadMoreSlowly()
    {
        int before = INT_MAX;
        for (const char *id : {"water", "mud", "lava"}) {
            Lab lab({400, 60});
            const auto ahead =
                static_cast<int>(lab.put(id, {0, 10, 40, 50}).run(30).count(id, {55, 0, 345, 60}));
            QVERIFY2(ahead < before * 0.8 && lab.extent(id).right() > 42, id);
            before = ahead;
        }
    }

    void powdersPileAtTheirAngles_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"shards", "sand", "stone", "rubble", "wet-soil"})
            QTest::newRow(id) << id;
    }

    void powdersPileAtTheirAngles()
    {
        QFETCH(const QString, id);
        const std::string powder = id.toStdString();
        Lab lab({300, 160});
        QVERIFY(lab.put(powder, {135, 10, 30, 150}).run(5).reaches(6000, [&] {
            return lab.isAtRest();
        }));
        const int height = lab.extent(powder).height();
        const auto widthAt = [&](int rise) {
            return static_cast<double>(lab.count(powder, {0, 159 - rise, 300, 1}));
        };
        const double angle = qRadiansToDegrees(
            std::atan2(2 * (height * 2 / 3), widthAt(0) - widthAt(height * 2 / 3)));
        const double stated = (*lab.world.setup().materials)[material(powder)].repose;
        QVERIFY2(std::abs(angle - stated) < 4, qPrintable(QString::number(angle)));
    }

    void gravitySetsThePaceOfAFall()
    {
        const auto ticksToLand = [](double gravity) {
            Lab lab({20, 300}, {.gravity = gravity});
            lab.put("sand", {10, 0, 1, 1}).reaches(2000, [&] {
                return lab.extent("sand").top() == 299;
            });
            return static_cast<double>(lab.world.tick());
        };
        QVERIFY(std::abs(ticksToLand(0.25) / ticksToLand(1) - 2) < 0.1);
        QVERIFY(std::abs(ticksToLand(4) / ticksToLand(1) - 0.5) < 0.05);
    }
};

SILT_TEST_SUITE(LiquidsTest)
#include "tst_liquids.moc"
