#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QtMath>

using namespace silt;
using namespace silt::test;

namespace {

/// Returns the ticks between the first and the third time that a quantity changes its sign.
double periodOf(Lab &lab, const std::function<std::int64_t()> &swing)
{
    std::vector<Tick> crossings;
    const std::int64_t start = swing();
    for (std::int64_t side = start; crossings.size() < 3 && lab.world.tick() < 1000; lab.run(2)) {
        if (const std::int64_t now = swing();
            now * side < 0 && std::abs(now) > std::abs(start) / 20) {
            crossings.push_back(lab.world.tick());
            side = now;
        }
    }
    return crossings.size() == 3 ? static_cast<double>(crossings[2] - crossings[0]) : 0;
}

} // namespace

/// Experiments on the momentum of liquids, against the textbook.
class WavesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTankSloshesAtItsNaturalPeriodAndComesToRest()
    {
        constexpr int width = 150;
        constexpr int depth = 45;
        const double wave = M_PI / width;
        Lab lab({width, 70});
        for (int x = 0; x < width; ++x) {
            const int height = qRound(depth + 9 * std::cos(wave * (x + 0.5)));
            lab.put("water", {x, 70 - height, 1, height});
        }
        const double period = periodOf(lab, [&] {
            return 2 * lab.count("water", {0, 0, width / 2, 70}) - lab.count("water");
        });
        const double theory = 2 * M_PI / std::sqrt(Flyer::gravity * wave * std::tanh(wave * depth));
        QVERIFY2(std::abs(period / theory - 1) < 0.06, QByteArray::number(period / theory));
        QVERIFY(lab.reaches(3000, [&] { return lab.isAtRest(); }));
        QVERIFY(!lab.world.capture().liquid && lab.extent("water").height() <= depth + 1);
    }

    void aUTubeSwingsAsAPendulumOfHalfItsLength()
    {
        Lab lab({110, 130});
        lab.put("water", {0, 70, 110, 60})
            .put("water", {0, 40, 20, 30})
            .put("wall", {20, 0, 70, 110});
        const double period = periodOf(lab, [&] {
            return lab.count("water", {0, 0, 20, 130}) - lab.count("water", {90, 0, 20, 130});
        });
        const double theory =
            2 * M_PI
            * std::sqrt(static_cast<double>(lab.count("water")) / 20 / (2 * Flyer::gravity));
        QVERIFY2(std::abs(period / theory - 1) < 0.1, QByteArray::number(period / theory));
    }

    void oilStaysInItsArmOfAWideUTube()
    {
        Lab lab({260, 320});
        lab.put("water", {0, 240, 260, 80})
            .put("water", {0, 100, 80, 140})
            .put("oil", {0, 40, 80, 60})
            .put("wall", {80, 0, 100, 260})
            .run(60);
        QVERIFY(lab.count("water", {180, 0, 80, 240}) > 80 * 30);
        QVERIFY(lab.count("oil", {180, 0, 80, 320}) < 50);
    }

    void aSiphonEmptiesATankOverItsRim()
    {
        Lab lab({150, 200});
        lab.put("wall", {0, 100, 81, 2}).put("wall", {79, 35, 2, 65}).put("water", {0, 45, 79, 55});
        for (const auto &[id, margin] : {std::pair("wall", 2), {"water", 0}}) {
            lab.put(id, {55 - margin, 20 - margin, 9 + 2 * margin, 72 + margin})
                .put(id, {55 - margin, 20 - margin, 49 + 2 * margin, 9 + 2 * margin})
                .put(id, {95 - margin, 20 - margin, 9 + 2 * margin, 120 + margin});
        }
        QVERIFY(lab.reaches(1500, [&] { return lab.count("water", {0, 0, 53, 100}) < 53 * 15; }));
    }

    void flowThroughABreachGrowsWithItsWidth()
    {
        const auto outflow = [](int breach) {
            Lab lab({400, 240});
            lab.put("wall", {200, 0, 2, 130 - breach})
                .put("wall", {0, 130, 202, 2})
                .put("water", {0, 0, 200, 130});
            return static_cast<double>(200 * 130 - lab.run(50).count("water", {0, 0, 202, 130}));
        };
        const double ratio = outflow(36) / outflow(30);
        QVERIFY2(ratio > 1.05 && ratio < 1.3, QByteArray::number(ratio));
    }

    void aTankDrainsItsBottomFirst()
    {
        Lab lab({200, 200});
        lab.put("wall", {80, 0, 2, 92})
            .put("wall", {0, 100, 82, 2})
            .put("water", {0, 50, 80, 50})
            .put("oil", {0, 20, 80, 30});
        QVERIFY(lab.run(60).count("water", {82, 0, 118, 200}) > 600);
        QVERIFY(lab.count("oil", {82, 0, 118, 200}) < 30);
    }

    void aPipeDoesNotDragTheLiquidAroundIt()
    {
        Lab lab({120, 200});
        lab.put("wall", {0, 100, 70, 2}).put("wall", {68, 50, 2, 50}).put("water", {0, 60, 68, 40});
        for (const auto &[id, margin] : {std::pair("wall", 2), {"water", 0}}) {
            lab.put(id, {42 - margin, 20 - margin, 6 + 2 * margin, 74 + margin})
                .put(id, {42 - margin, 20 - margin, 46 + 2 * margin, 6 + 2 * margin})
                .put(id, {82 - margin, 20 - margin, 6 + 2 * margin, 140 + margin});
        }
        for (int round = 0; round < 10; ++round)
            QCOMPARE(lab.run(15).count("water", {50, 30, 18, 27})
                         + lab.count("water", {0, 30, 40, 27}),
                     0);
    }

    void aSurgeIsNotFeltThroughAThinWall()
    {
        Lab lab({200, 80});
        for (int y = 0; y < 80; ++y) {
            const int wall = 90 + (79 - y) / 2;
            lab.put("wall", {wall, y, 1, 1})
                .put("water", {wall + 1, y, y < 40 ? 0 : 199 - wall, 1});
        }
        lab.put("water", {0, 10, 40, 70});
        for (int round = 0; round < 10; ++round)
            QCOMPARE(lab.run(20).count("water", {140, 0, 60, 80}), 60 * 40);
    }

    void warmWaterRidesOverCold()
    {
        Lab lab({64, 44});
        lab.put("wall", {0, 0, 64, 44})
            .put("water", {2, 2, 60, 40})
            .warm({2, 2, 30, 40}, 60)
            .run(600);
        for (const int x : {10, 54})
            QVERIFY(lab.temperature({x, 6}) > lab.temperature({x, 37}) + 25);
    }

    void aTankDrainsFromTheBottomAcrossItsWidth()
    {
        Lab lab({80, 170});
        lab.put("wall", {0, 110, 80, 2}).put("empty", {37, 110, 7, 2});
        lab.put("water", {0, 70, 80, 40}).put("oil", {0, 30, 80, 40});
        QVERIFY(lab.reaches(400, [&] { return lab.count("water", {0, 0, 80, 110}) < 80 * 25; }));
        QVERIFY(lab.count("oil", {0, 110, 80, 60}) < 120);
    }

    void aSplashAgainstBothWallsStaysEven()
    {
        // The right wall lies within a block, and the left does not.
        Lab lab({257, 120});
        lab.put("water", {113, 40, 31, 60}).run(100);
        QVERIFY(
            std::abs(lab.count("water", {0, 0, 128, 120}) - lab.count("water", {129, 0, 128, 120}))
            < 120);
    }

    void nothingCrossesAWallThatNoWaveTops()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Lab lab({140, 70 + seed});
            lab.put("wall", {100, 20, 1, 60}).put("oil", {101, 24, 39, 60});
            lab.put("water", {0, 28, 100, 60}).put("water", {0, 23, 30, 5});
            QCOMPARE(lab.run(150).count("oil", {0, 0, 100, 80}), 0);
        }
    }

    void aDrainEmptiesATankAsAHoleDoesAndBlowsNoBubbles()
    {
        const auto ticksToHalve = [](std::string_view plug) {
            Lab lab({100, 200});
            lab.put("water", {0, 20, 100, 60})
                .put("wall", {0, 80, 100, 2})
                .put(plug, {44, 80, 12, 2});
            lab.reaches(400, [&] { return lab.count("water", {0, 0, 100, 80}) < 3000; });
            return std::pair(static_cast<double>(lab.world.tick()),
                             lab.count("empty", {0, 58, 100, 16}));
        };
        const auto [ticks, bubbles] = ticksToHalve("drain");
        const double ratio = ticks / ticksToHalve("empty").first;
        QVERIFY2(ratio > 0.5 && ratio < 1.3, QByteArray::number(ratio));
        QCOMPARE(bubbles, 0);
    }

    void liquidFarUnderTheAmbientTemperatureStillHasWeight()
    {
        Lab lab({120, 60}, {.ambient = 3000});
        lab.put("lava", {0, 20, 30, 40});
        QVERIFY(lab.run(200).extent("lava").width() > 70);
        QVERIFY(lab.extent("lava").top() > 30);
    }
};

SILT_TEST_SUITE(WavesTest)
#include "tst_waves.moc"
