#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

/// Experiments on grains in hoppers and in liquids.
class GrainsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHopperFollowsBeverloosLawAndJams()
    {
        const auto flowThrough = [](int hole) {
            Lab lab({160, 330});
            lab.put("sand", {0, 0, 160, 200})
                .put("wall", {0, 200, 160, 2})
                .put("empty", {60, 200, hole, 2});
            const std::int64_t early = lab.run(30).count("sand", {0, 202, 160, 128});
            const auto flow =
                static_cast<double>(lab.run(100).count("sand", {0, 202, 160, 128}) - early);
            return hole == 1 && !lab.isAtRest() ? -1 : flow;
        };
        const double power = std::log(flowThrough(28) / flowThrough(7)) / std::log(4);
        QVERIFY2(power > 1.4 && power < 1.7, QByteArray::number(power));
        QCOMPARE(flowThrough(1), 0);
    }

    void grainsFloatOrSinkByTheirDensity_data()
    {
        QTest::addColumn<QByteArray>("grain");
        QTest::addColumn<QByteArray>("liquid");
        QTest::addColumn<bool>("floats");
        QTest::addRow("sawdust in water") << QByteArray("sawdust") << QByteArray("water") << true;
        QTest::addRow("sand in water") << QByteArray("sand") << QByteArray("water") << false;
        QTest::addRow("sand in mercury") << QByteArray("sand") << QByteArray("mercury") << true;
        QTest::addRow("seed in oil") << QByteArray("seed") << QByteArray("oil") << true;
        QTest::addRow("seed in alcohol") << QByteArray("seed") << QByteArray("alcohol") << false;
    }

    void grainsFloatOrSinkByTheirDensity()
    {
        QFETCH(QByteArray, grain);
        QFETCH(QByteArray, liquid);
        QFETCH(bool, floats);
        Lab lab({70, 70});
        lab.put(liquid.toStdString(), {0, 20, 70, 50})
            .put(grain.toStdString(), {25, 42, 15, 4})
            .run(1);
        QVERIFY(lab.reaches(3000, [&] { return lab.isAtRest(); }));
        QCOMPARE(lab.count(grain.toStdString(), {0, floats ? 0 : 58, 70, 26}), 60);
    }

    void aRaftSinksInByItsWeight()
    {
        Lab lab({200, 70});
        lab.put("water", {0, 40, 200, 30})
            .put("wall", {40, 0, 1, 60})
            .put("sawdust", {0, 20, 40, 20})
            .run(2500);
        const double draught = static_cast<double>(lab.count("water", {41, 0, 159, 70})) / 159
                               - static_cast<double>(lab.count("water", {0, 0, 40, 70})) / 40;
        QVERIFY2(std::abs(draught - 20 * 0.45) < 1.5, QByteArray::number(draught));
    }

    void stonesPlungeWithASplash()
    {
        Lab lab({120, 130});
        lab.put("water", {0, 80, 120, 50}).put("stone", {52, 5, 16, 16});
        QVERIFY(lab.reaches(50, [&] { return lab.world.capture().flyers.size() > 30; }));
        QCOMPARE(lab.run(50).count("stone", {0, 0, 120, 78}), 0);
        QCOMPARE(lab.count("water"), 120 * 50);
    }

    void waterSeepsThroughSandButNotClay()
    {
        const auto passed = [](std::string_view powder, int width) {
            Lab lab({140, 50});
            lab.put("water", {0, 15, 40, 35})
                .put("wall", {40, 0, width, 35})
                .put(powder, {40, 35, width, 15});
            lab.run(1600);
            return 40 * 35 - lab.count("water", {0, 0, 40 + width, 50});
        };
        QVERIFY(passed("sand", 40) > 40);
        QCOMPARE(passed("clay", 40), 0);
    }

    void waterSoaksDeepIntoSoil()
    {
        Lab lab({30, 60});
        lab.put("soil", {0, 30, 30, 30}).put("water", {0, 10, 30, 20});
        QVERIFY(lab.run(1500).count("wet-soil", {0, 42, 30, 18}) > 120);
    }

    void fastWaterCarriesSandOffAndStillWaterDoesNot()
    {
        const auto carried = [](int reservoir) {
            Lab lab({220, 100});
            lab.put("water", {0, 88, 220, 12}).put("water", {0, 88 - reservoir, 40, reservoir});
            lab.put("wall", {0, 96, 220, 4}).put("sand", {60, 96, 40, 4});
            return 160 - lab.run(120).count("sand", {60, 96, 40, 4});
        };
        QVERIFY(carried(70) > 15);
        QCOMPARE(carried(0), 0);
    }

    void stonesDigACraterAndRaiseWaves()
    {
        Lab lab({160, 110});
        lab.put("water", {0, 60, 160, 50}).put("stone", {70, 10, 20, 20});
        QVERIFY(lab.reaches(90, [&] { return lab.count("empty", {76, 60, 8, 12}) == 8 * 12; }));
        QVERIFY(lab.reaches(90, [&] { return lab.count("water", {0, 0, 20, 58}) > 20; }));
    }

    void pouredSandBuildsNoTowerOnAPond()
    {
        Lab lab({120, 160});
        lab.put("water", {0, 80, 120, 80});
        for (int round = 0; round < 50; ++round)
            lab.put("sand", {56, 10, 8, 5}).run(4);
        QVERIFY(lab.count("water", {0, 0, 120, 50}) < 20);
        QVERIFY(lab.run(80).count("sand", {0, 0, 120, 60}) < 20);
    }

    void aRaftRidesAWave()
    {
        const auto surge = [](std::string_view cover) {
            Lab lab({200, 80});
            lab.put("water", {0, 50, 200, 30})
                .put("water", {0, 34, 30, 16})
                .put(cover, {60, 47, 80, 3});
            std::int64_t highest = 0;
            for (int round = 0; round < 30; ++round)
                highest = std::max(highest, lab.run(5).count("water", {180, 0, 20, 50}));
            return highest;
        };
        QVERIFY(surge("sawdust") > surge("empty") * 3 / 4);
    }

    void waterThatFillsATankToTheTopSeepsToo()
    {
        Lab lab({80, 40});
        lab.put("water", {0, 0, 20, 40}).put("wall", {20, 0, 20, 30}).put("sand", {20, 30, 20, 10});
        QVERIFY(lab.run(600).count("water", {40, 0, 40, 40}) > 30);
    }
};

SILT_TEST_SUITE(GrainsTest)
#include "tst_grains.moc"
