#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class GravityTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thingsSettleAgainstTheWallThatItPullsTo_data()
    {
        QTest::addColumn<int>("direction");
        QTest::addColumn<QRect>("floor");
        QTest::newRow("left") << static_cast<int>(GravityDirection::Left) << QRect(0, 0, 14, 60);
        QTest::newRow("right") << static_cast<int>(GravityDirection::Right) << QRect(46, 0, 14, 60);
        QTest::newRow("up") << static_cast<int>(GravityDirection::Up) << QRect(0, 0, 60, 14);
    }

    void thingsSettleAgainstTheWallThatItPullsTo()
    {
        QFETCH(const int, direction);
        QFETCH(const QRect, floor);
        const Settings settings{.gravityDirection = static_cast<GravityDirection>(direction)};
        Lab lab({60, 60}, settings);
        lab.put("water", {20, 20, 20, 20}).put("sand", {27, 27, 6, 6}).run(900);
        QCOMPARE(lab.count("water", floor), 364);
        QCOMPARE(lab.count("sand", floor), 36);
        QCOMPARE(std::max(lab.extent("water").width(), lab.extent("water").height()), 60);
        QVERIFY(lab.isAtRest());

        Lab crate({60, 60}, settings);
        crate.put("wood", {26, 26, 8, 8}).put("wall", {34, 30, 1, 1}).put("empty", {34, 30, 1, 1});
        QCOMPARE(crate.run(300).count("wood", floor), 64);
    }

    void withoutItNothingFallsAndAPlanetGathersARoundSea()
    {
        Lab lab({120, 120}, {.gravityDirection = GravityDirection::None});
        lab.put("water", {10, 10, 30, 30}).run(100);
        QCOMPARE(lab.extent("water"), QRect(10, 10, 30, 30));
        QVERIFY(lab.isAtRest());
        const QRect sea = lab.put("attractor", {56, 56, 8, 8}).run(1200).extent("water");
        QCOMPARE(lab.count("water"), 900);
        // A disc of 964 cells is 35 across.
        QVERIFY2(QRect(39, 39, 42, 42).contains(sea) && sea.width() >= 32 && sea.height() >= 32,
                 qPrintable(QDebug::toString(sea)));
    }

    void aDiagonalWallHoldsSideways()
    {
        Lab lab({60, 60}, {.gravityDirection = GravityDirection::Left});
        for (int step = 0; step < 60; ++step)
            lab.put("wall", {std::abs(step - 30), step, 1, 1});
        lab.put("water", {40, 20, 10, 20}).run(600);
        for (const Point place : placesOf(lab.world, "water"))
            QVERIFY(place.x > std::abs(place.y - 30));
    }

    void switchingItInARunStopsTheWaves()
    {
        Lab lab;
        lab.put("water", {0, 10, 20, 50}).run(20);
        WorldSetup setup = lab.world.setup();
        setup.settings.gravityDirection = GravityDirection::Up;
        lab.world.reconfigure(setup);
        QVERIFY(!lab.world.capture().liquid);
        QCOMPARE(lab.run(900).count("water", {0, 0, 60, 22}), 1000);
    }
};

SILT_TEST_SUITE(GravityTest)
#include "tst_gravity.moc"
