#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class AirTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fireMakesAnUpdraughtThatCurls()
    {
        Lab lab({200, 200});
        lab.put("wood", {85, 185, 30, 15}).put("fire", {85, 181, 30, 5}).run(250);
        double rising = 0;
        double sinking = 0;
        for (int x = 0; x < 200; x += 4) {
            rising = std::max(rising, -lab.wind({x, 140}).y());
            sinking = std::max(sinking, lab.wind({x, 140}).y());
        }
        QVERIFY(rising > 0.7);
        QVERIFY(sinking > 0.1);
    }

    void windCarriesSmokeButNotIntoAClosedRoom()
    {
        Lab lab({300, 160}, {.wind = 1});
        lab.put("wall", {200, 100, 60, 50}).put("empty", {201, 101, 58, 48}).run(900);
        QVERIFY(lab.wind({60, 50}).x() > 0.6);
        QVERIFY(lab.wind({230, 125}).manhattanLength() < 0.05);
        QVERIFY(lab.put("smoke", {20, 60, 10, 10}).run(80).extent("smoke").center().x() > 65);
    }

    void aThinDiagonalWallStopsTheAir()
    {
        Lab lab({120, 120});
        for (int step = 0; step <= 40; ++step) {
            for (const int x : {60 - step, 60 + step})
                lab.put("wall", {x, 20 + step, 1, 1}).put("wall", {x, 100 - step, 1, 1});
        }
        lab.put("fan", {55, 55, 10, 10}).run(60);
        QVERIFY(lab.wind({60, 60}).x() > 1);
        QCOMPARE(lab.wind({110, 60}), QPointF());
        QCOMPARE(lab.wind({30, 30}), QPointF());
    }

    void windTakesLightGrainsAndLeavesHeavyOnes()
    {
        Lab lab({400, 100}, {.wind = 1.2});
        lab.put("ash", {40, 94, 30, 6}).put("stone", {300, 94, 30, 6}).run(900);
        QVERIFY(lab.count("ash", {0, 0, 90, 100}) < 60);
        QCOMPARE(lab.count("ash"), 180);
        QCOMPARE(lab.count("stone", {285, 0, 60, 100}), 180);
    }

    void airComesToAnExactRest_data() { addSeeds(3); }
    void airComesToAnExactRest()
    {
        Random random = randomOfRow();
        Lab lab({150, 110});
        for (int count = 0; count < 8; ++count) {
            lab.put("wall", {random.below(150), random.below(110), random.between(1, 30),
                             random.between(1, 30)});
            lab.world.blow({block({random.below(120), random.below(80), 30, 30}, "empty").spans,
                            {random.between(-3000, 3000), random.between(-3000, 3000)}});
        }
        QVERIFY(lab.run(50).world.capture().air);
        QVERIFY(lab.reaches(2500, [&] { return lab.isAtRest(); }));
    }

    void aBlastThrowsDebrisInArcsAndLosesNone()
    {
        Lab lab({300, 200});
        lab.put("sand", {0, 160, 300, 40})
            .put("gunpowder", {140, 172, 20, 20})
            .put("fire", {149, 180, 2, 2});
        const std::int64_t sand = lab.count("sand");
        QVERIFY(lab.reaches(60, [&] { return lab.count("sand", {0, 0, 300, 130}) > 80; }));
        QVERIFY(lab.run(20).count("sand", {0, 0, 100, 150}) > 10);
        QCOMPARE(lab.run(300).count("sand", {0, 0, 300, 145}), 0);
        QCOMPARE(lab.count("sand"), sand);
    }

    void aBlastBreaksWhatIsBrittleButNothingBehindAWall()
    {
        Lab lab({160, 80});
        lab.put("glass", {50, 40, 3, 40})
            .put("wall", {95, 0, 1, 80})
            .put("glass", {100, 40, 3, 40});
        lab.put("dynamite", {72, 68, 12, 12}).put("fire", {72, 66, 12, 2});
        QVERIFY(lab.reaches(30, [&] { return lab.wind({60, 72}).x() < -1; }));
        QVERIFY(lab.run(100).count("shards") > 40);
        QCOMPARE(lab.count("glass", {100, 40, 3, 40}), 120);
        QCOMPARE(lab.count("wall"), 80);
    }

    void aBlastDrillsNoShaftAlongAWall()
    {
        Lab lab({120, 200});
        lab.put("brick", {0, 40, 120, 160}).put("wall", {70, 0, 10, 200});
        lab.put("dynamite", {50, 20, 20, 20}).put("fire", {50, 18, 20, 2}).run(100);
        QVERIFY(lab.count("rubble") > 100);
        QCOMPARE(lab.count("brick", {60, 100, 10, 100}), 1000);
    }
};

SILT_TEST_SUITE(AirTest)
#include "tst_air.moc"
