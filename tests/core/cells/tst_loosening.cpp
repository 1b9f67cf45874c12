#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

/// Experiments on which solids become bodies, and on what happens to their cells.
class LooseningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatIsCutFromTheGroundFalls()
    {
        Lab lab({60, 100});
        lab.put("wood", {20, 20, 10, 80}).put("empty", {20, 60, 9, 20}).run(30);
        QCOMPARE(lab.extent("wood").top(), 20);
        lab.put("empty", {29, 60, 1, 20}).run(200);
        QCOMPARE(lab.extent("wood"), QRect(20, 40, 10, 60));
        QVERIFY(lab.isAtRest());
    }

    void aPlatformInMidAirKeepsItsLargestPiece()
    {
        Lab lab({100, 60});
        lab.put("wood", {10, 20, 70, 4}).put("empty", {60, 20, 4, 4}).run(100);
        QCOMPARE(lab.count("wood", {10, 20, 50, 4}), 200);
        QCOMPARE(lab.count("wood", {64, 56, 16, 4}), 64);
    }

    void anAnchorHoldsAndNeverFalls()
    {
        Lab lab({100, 60});
        lab.put("wood", {10, 20, 70, 4}).put("wall", {80, 10, 4, 50});
        lab.put("empty", {60, 20, 4, 4}).put("empty", {80, 40, 4, 4}).run(100);
        QCOMPARE(lab.count("wood", {10, 56, 50, 4}), 200);
        QCOMPARE(lab.count("wood", {64, 20, 16, 4}), 64);
        QCOMPARE(lab.extent("wall").top(), 10);
    }

    void twoCutsAtOnceLetGoOfAllAboveThem()
    {
        Lab lab({60, 100});
        lab.put("wood", {20, 10, 10, 90});
        Paint cuts = block({20, 70, 10, 1}, "empty");
        cuts.spans.push_back({76, 20, 30});
        lab.world.paint(cuts);
        QCOMPARE(lab.run(100).extent("wood").top(), 12);
    }

    void aGateOpensThoughItsFootIsCut()
    {
        Lab lab(machineOf({40, 60}, {}, {},
                          {{.type = SceneObject::Type::Gate,
                            .box = {{20, 20}, {4, 40}},
                            .material = "wood",
                            .opens = 50}}));
        QCOMPARE(lab.put("empty", {20, 50, 4, 5}).run(40).extent("wood").top(), 20);
        QCOMPARE(lab.run(20).count("wood"), 0);
    }

    void aRoofFallsWhenItsPostsBurn()
    {
        Lab lab({80, 80});
        lab.put("wood", {20, 40, 3, 40}).put("wood", {57, 40, 3, 40}).put("metal", {15, 34, 50, 6});
        lab.put("fire", {17, 60, 3, 20}).put("fire", {60, 60, 3, 20});
        QVERIFY(lab.reaches(2000, [&] { return lab.count("metal", {0, 65, 80, 15}) == 300; }));
    }

    void aBodyThatIsCutBecomesTwoAndACrumbBecomesGrains()
    {
        Lab lab(machineOf({80, 200}, {}, {{block({10, 10, 41, 2}, "brick")}}));
        lab.put("empty", {25, 10, 2, 2}).put("empty", {47, 10, 3, 2});
        QCOMPARE(lab.bodies().size(), 2U);
        QCOMPARE(lab.bodies()[1].shape->cells().size(), 40U);
        QCOMPARE(lab.count("rubble"), 2);
    }

    void aBodyKeepsItsTintAndHeatAndMelts()
    {
        Lab lab(machineOf({60, 80}, {}, {{block({20, 10, 10, 10}, "wax")}}));
        lab.world.tint(
            {block({20, 10, 1, 1}, "empty").spans, Dye{.colour = Rgb::unpack(0x123456)}});
        lab.warm({20, 10, 10, 10}, 30).run(50);
        QCOMPARE(lab.at({20, 70}).tint.packed() & 0xffffff, 0x123456U);
        QVERIFY(lab.temperature({25, 75}) > 45);
        lab.warm({20, 70, 10, 10}, 300).run(20);
        QCOMPARE(lab.count("molten-wax"), 100);
        QVERIFY(lab.bodies().empty());
    }

    void whatSetsOnABodyJoinsIt()
    {
        Lab lab(machineOf({60, 80}, {}, {{block({20, 10, 10, 10}, "wood")}}));
        lab.put("ice", {22, 20, 6, 3}).put("rubber", {45, 20, 4, 4}).run(40);
        QCOMPARE(lab.bodies().at(0).shape->cells().size(), 118U);
        QVERIFY(lab.extent("ice").top() > 70);
        QCOMPARE(lab.extent("rubber").top(), 20);
    }

    void aHardLandingBreaksOnlyWhatIsBrittle()
    {
        Lab lab(
            machineOf({300, 200}, {},
                      {{block({20, 10, 24, 24}, "glass"), block({120, 173, 24, 24}, "glass"),
                        block({190, 10, 24, 24}, "metal"), block({250, 10, 24, 24}, "leaves")}}));
        lab.run(150);
        QVERIFY(lab.count("shards", {0, 0, 110, 200}) > 20);
        QCOMPARE(lab.count("glass") + lab.count("shards"), 2 * 576);
        QCOMPARE(lab.count("glass", {120, 176, 24, 24}), 576);
        QCOMPARE(lab.count("metal"), 576);
        QCOMPARE(lab.count("leaves"), 576);
    }

    void pastTheLimitsPiecesStay()
    {
        Lab large({300, 300});
        large.put("wood", {10, 0, 280, 280}).put("empty", {10, 0, 280, 1}).run(20);
        QCOMPARE(large.extent("wood").bottom(), 279);

        const Design wide = machineOf({1100, 20}, {}, {{block({10, 2, 1025, 2}, "wood")}});
        QVERIFY(wide.compose()->warnings().join(' ').contains("1024 on a side"));

        Paint dots = block({}, "metal");
        for (int index = 0; index < 4100; ++index)
            dots.spans.push_back({index / 100 * 2, index % 100 * 2, index % 100 * 2 + 1});
        const SnapshotPointer many = machineOf({200, 100}, {}, {{dots}}).compose();
        QCOMPARE(bodiesIn(CellSnapshot::of(*many).state).size(), 4096U);
        QCOMPARE(countOf(*many, "metal"), 4100);
        QVERIFY(many->warnings().join(' ').contains("4096 bodies"));
    }
};

SILT_TEST_SUITE(LooseningTest)
#include "tst_loosening.moc"
