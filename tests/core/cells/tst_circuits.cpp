#include "core/cells/design/brush.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class CircuitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSparkTravelsOneCellATickAndThenAllSleeps()
    {
        Lab lab({300, 9});
        lab.put("copper", {1, 3, 299, 3}).put("spark", {0, 3, 1, 3});
        for (int x = 1; x < 300; ++x)
            QVERIFY(lab.run(1).at({x, 4}).isSpark() && !lab.at({x - 1, 4}).isSpark());
        QVERIFY(lab.run(8).isAtRest());
    }

    void copperThatIsPaintedOnALiveWireDiesWithItsBattery()
    {
        for (int wait = 40; wait < 44; ++wait) {
            Lab lab({80, 21});
            lab.put("battery", {0, 10, 2, 2}).put("copper", {2, 10, 70, 2});
            lab.put("lamp", {72, 9, 4, 4}).run(wait);
            for (int x = 20; x < 40; x += 3)
                lab.put("copper", {x, 6, 9, 9}).run(1);
            QVERIFY(lab.run(100).isLit({73, 10}));
            QVERIFY(!lab.put("empty", {0, 10, 2, 2}).run(150).isLit({73, 10}));
            QVERIFY(lab.isAtRest());
        }
    }

    void twoInvertersAndOneWaysMakeAnAndGate_data()
    {
        QTest::addColumn<bool>("first");
        QTest::addColumn<bool>("second");
        for (const int inputs : {0, 1, 2, 3})
            QTest::addRow("%d and %d", inputs / 2, inputs % 2)
                << (inputs / 2 == 1) << (inputs % 2 == 1);
    }

    void twoInvertersAndOneWaysMakeAnAndGate()
    {
        QFETCH(const bool, first);
        QFETCH(const bool, second);
        Lab lab({80, 40});
        for (const auto &[y, isOn] : {std::pair(5, first), std::pair(26, second)}) {
            lab.put("copper", {2, y, 40, 2})
                .put("inverter", {15, y - 1, 4, 4})
                .put("one-way", {30, y - 1, 4, 4});
            lab.put(isOn ? "battery" : "empty", {0, y, 2, 2});
        }
        lab.put("copper", {42, 5, 2, 23})
            .put("copper", {42, 15, 30, 2})
            .put("inverter", {55, 14, 5, 4});
        lab.put("lamp", {72, 14, 4, 4}).run(200);
        for (int tick = 0; tick < 40; ++tick)
            QCOMPARE(lab.run(1).isLit({73, 15}), first && second);
    }

    void anInverterInALoopIsASteadyClock()
    {
        Lab lab({80, 40});
        lab.put("copper", {10, 10, 40, 20})
            .put("empty", {11, 11, 38, 18})
            .put("inverter", {28, 9, 3, 3});
        lab.put("copper", {50, 20, 10, 1}).put("lamp", {60, 19, 3, 3});
        std::vector<Tick> onsets;
        for (int flash = 0; flash < 5; ++flash) {
            QVERIFY(lab.reaches(300, [&] { return lab.isLit({61, 20}); }));
            onsets.push_back(lab.world.tick());
            QVERIFY(lab.reaches(300, [&] { return !lab.isLit({61, 20}); }));
        }
        QVERIFY(onsets[2] - onsets[1] > 200);
        QCOMPARE(onsets[4] - onsets[3], onsets[2] - onsets[1]);
    }

    void aSwitchIsThrownFromAboveAndBelow()
    {
        Lab lab;
        lab.put("battery", {0, 30, 2, 2}).put("copper", {2, 30, 50, 2}).put("lamp", {52, 30, 2, 2});
        lab.put("copper", {22, 10, 1, 40}).put("switch", {20, 28, 6, 6});
        QVERIFY(!lab.run(100).isLit({52, 30}));
        QVERIFY(lab.put("spark", {22, 9, 1, 1}).run(100).isLit({52, 30}));
        QCOMPARE(lab.count("closed-switch"), 36);
        QVERIFY(!lab.put("spark", {22, 50, 1, 1}).run(100).isLit({52, 30}));
        QCOMPARE(lab.count("switch"), 36);
    }

    void aRoundSwitchInAThickWireStaysAsItIs_data()
    {
        QTest::addColumn<bool>("isClosed");
        QTest::newRow("open") << false;
        QTest::newRow("closed") << true;
    }

    void aRoundSwitchInAThickWireStaysAsItIs()
    {
        QFETCH(const bool, isClosed);
        const char *id = isClosed ? "closed-switch" : "switch";
        Lab lab;
        lab.put("copper", {0, 26, 60, 9}).put("battery", {0, 26, 2, 9}).put("lamp", {55, 26, 5, 9});
        lab.world.paint({.spans = Brush().dab({30, 30}), .ink = material(id)});
        for (int tick = 0; tick < 100; ++tick)
            QCOMPARE(lab.run(1).count(id), 61);
        QCOMPARE(lab.isLit({57, 30}), isClosed);
    }

    void aSensorAndAnInverterMakeAThermostat()
    {
        Lab lab;
        lab.put("copper", {10, 10, 30, 20})
            .put("empty", {11, 11, 28, 18})
            .put("inverter", {24, 9, 3, 3});
        // The brick passes the heater's heat to the sensor, but no sparks.
        lab.put("heater", {27, 28, 3, 3})
            .put("brick", {26, 28, 1, 3})
            .put("sensor", {23, 28, 3, 3});
        Celsius highest = 0;
        int changes = 0;
        bool wasOn = true;
        for (int tick = 0; tick < 6000; ++tick) {
            highest = std::max(highest, lab.run(1).temperature({24, 29}));
            const bool isOn = lab.at({26, 10}).timer == 0;
            changes += std::exchange(wasOn, isOn) != isOn ? 1 : 0;
        }
        QVERIFY(changes >= 2);
        QVERIFY(highest > 60 && highest < 600);
    }
};

SILT_TEST_SUITE(CircuitsTest)
#include "tst_circuits.moc"
