#include "core/cells/engine/play/jump_reach.h"
#include "core/cells/engine/play/play_tuning.h"
#include "tests/core/play/playground.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;
using enum Button;

namespace {

Playground playerAmong(const std::vector<Paint> &cells, const std::vector<Paint> &loose = {},
                       const QByteArray &keys = {})
{
    return Playground(Playground::designWith(Playground::playerAt(20, keys), cells, loose));
}

/// Returns columns that rise from the floor by `slope` for each cell from x = 40, up to a height.
std::vector<Paint> ramp(std::string_view id, double slope, int top)
{
    std::vector<Paint> columns;
    for (int x = 40; x < Playground::size.width; ++x) {
        const int height = std::min(static_cast<int>((x - 39) * slope), top);
        columns.push_back(block({x, Playground::floorLevel - height, 1, height}, id));
    }
    return columns;
}

int highestOf(Playground &ground, Buttons buttons, int heldTicks)
{
    int highest = 0;
    for (int tick = 0; tick < 60; ++tick)
        highest =
            std::max(highest, ground.hold(tick < heldTicks ? buttons : Buttons(), 1).height());
    return highest;
}

std::vector<Paint> pond()
{
    return {block({40, 100, 120, 38}, "water")};
}

} // namespace

class CharacterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gathersSpeedAndStops()
    {
        Playground ground = playerAmong({});
        QVERIFY(ground.hold({Right}, 2).actor().velocity.x < 0.5);
        QCOMPARE(ground.hold({Right}, 8).actor().velocity.x, 1.25);
        const int x = ground.x();
        QCOMPARE(ground.hold({Right}, 40).x() - x, 50);
        QVERIFY(ground.wait(30).x() - x - 50 <= 5);
        QCOMPARE(ground.actor().velocity.x, 0);
    }

    void slidesOnIce()
    {
        Playground ground = playerAmong({block({0, 100, 300, 3}, "ice")});
        const int x = ground.hold({Right}, 80).x();
        QVERIFY(ground.wait(90).x() - x > 25);
    }

    void aJumpIsAsHighAsTheButtonIsHeld()
    {
        Playground ground = playerAmong({});
        QVERIFY(std::abs(highestOf(ground, {Jump}, 60) - 28) <= 1);
        const int hop = highestOf(ground.wait(1), {Jump}, 1);
        const int middling = highestOf(ground, {Jump}, 8);
        QVERIFY2(hop < 12 && hop + 5 < middling && middling < 25,
                 qPrintable(QString("%1 %2").arg(hop).arg(middling)));
    }

    void aJumpMayComeALittleLateOrEarly()
    {
        for (const auto &[ticks, works] : {std::pair(4, true), {10, false}}) {
            Playground late = playerAmong({block({40, 100, 200, 38}, "empty")});
            QVERIFY(late.holdUntil({Right}, 60, [&] { return late.x() >= 40; }));
            QCOMPARE(late.hold({Right}, ticks).hold({Jump}, 1).actor().velocity.y < 0, works);
        }
        for (const auto &[height, works] : {std::pair(9, true), {26, false}}) {
            Playground early = playerAmong({});
            early.hold({Jump}, 26);
            QVERIFY(
                early.holdUntil({}, 60, [&, limit = height] { return early.height() <= limit; }));
            QCOMPARE(early.hold({Jump}, 30).height() > 10, works);
        }
    }

    void theReachOfAJumpBoundsTheGapsThatCanBeCrossed()
    {
        const std::vector<Vector> reach =
            jumpReachOf(SceneObject::of(SceneObject::Type::Player), 1);
        const auto widest =
            static_cast<int>(std::ranges::find_if(reach, [](Vector toe) { return toe.y > 0; })->x);
        const auto canCross = [](int gap) {
            for (int runUp = 10; runUp < 30; ++runUp) {
                Playground ground = playerAmong({block({40, 100, gap, 38}, "empty")});
                if (ground.hold({Right}, runUp).hold({Right, Jump}, 80).x() > 40 + gap)
                    return true;
            }
            return false;
        };
        QVERIFY(!canCross(widest + 1));
        QVERIFY(canCross(widest - 3));
    }

    void walksOverStepsAndSingleCellsWithoutSlowing()
    {
        Playground level = playerAmong({});
        Playground rough =
            playerAmong({block({40, 99, 1, 1}, "wall"), block({55, 96, 20, 4}, "wall"),
                         block({90, 88, 1, 1}, "wall"), block({110, 99, 1, 1}, "sand")});
        QVERIFY(level.hold({Right}, 90).x() - rough.hold({Right}, 90).x() <= 1);
        QCOMPARE(playerAmong({block({40, 94, 20, 6}, "wall")}).hold({Right}, 60).x(), 34);
    }

    void staysOnASlopeBothWaysAndCannotClimbACliff()
    {
        for (const double slope : {0.3, 1.0, 1.5}) {
            Playground ground = playerAmong(ramp("wall", slope, 40));
            for (const Button way : {Right, Left}) {
                for (int tick = 0; tick < 150; ++tick) {
                    const int under = std::clamp(
                        static_cast<int>((ground.hold({way}, 1).x() + 5 - 39) * slope), 0, 40);
                    QCOMPARE(ground.height(), under);
                }
                QCOMPARE(ground.height(), way == Right ? 40 : 0);
            }
        }
        QVERIFY(playerAmong(ramp("wall", 3, 60)).hold({Right}, 200).height() < 5);
    }

    void cannotJumpUpACliff()
    {
        Playground ground = playerAmong(ramp("wall", 5.5, 90));
        for (int round = 0; round < 20; ++round)
            ground.hold({Right, Jump}, 20).hold({Right}, 2);
        QCOMPARE(ground.wait(90).height(), 0);
    }

    void strugglesOutOfSandAndSettlesOnMercury()
    {
        Playground buried = playerAmong({block({0, 80, 300, 20}, "sand")});
        QCOMPARE(buried.hold({Up}, 200).height(), 20);
        Playground afloat(
            Playground::designWith("{'type': 'player', 'name': 'P', 'box': [90, 40, 6, 16]}",
                                   {block({40, 100, 120, 30}, "mercury")}));
        afloat.wait(400);
        for (int tick = 0; tick < 60; ++tick)
            QVERIFY(std::abs(afloat.wait(1).height()) <= 3);
    }

    void shrugsOffACrate()
    {
        for (const int top : {69, 30}) {
            Playground ground = playerAmong({}, {block({16, top, 14, 14}, "wood")});
            QVERIFY(ground.wait(240).actor().health > 90);
            QVERIFY(ground.bodies().at(0).pose.position.y > 90);
        }
    }

    void aJumpSlidesPastTheCornerOfACeiling()
    {
        Playground ground = playerAmong({block({0, 70, 22, 6}, "wall")});
        QVERIFY(highestOf(ground, {Jump}, 60) > 25);
    }

    void neverPassesAThinWall()
    {
        std::vector<Paint> slanting;
        for (int y = 0; y < 100; ++y)
            slanting.push_back(block({60 + y, y, 1, 1}, "wall"));
        Playground ground(
            Playground::designWith(Playground::playerAt(280, ", 'speed': 3"), slanting));
        for (int round = 0; round < 20; ++round) {
            ground.hold({Left, Jump}, 20).hold({Left}, 3);
            QVERIFY(ground.x() >= 60 + 99 - ground.height());
        }
    }

    void climbsALadderAndStandsOnIt()
    {
        Playground ground(
            Playground::designWith(Playground::playerAt(20)
                                   + ", {'type': 'ladder', 'name': 'L', 'box': [18, 50, 10, 50]}"));
        const int part = ground.hold({Up}, 20).height();
        QVERIFY(part > 12);
        QCOMPARE(ground.wait(30).height(), part);
        QCOMPARE(ground.hold({Up}, 80).wait(20).height(), 50);
        QCOMPARE(ground.hold({Down}, 80).height(), 0);
        QVERIFY(ground.hold({Up, Right}, 50).height() > 40);
    }

    void crossesAHeapOfSandAndWadesOutOfAPour()
    {
        Playground heap = playerAmong({block({60, 60, 30, 40}, "sand")});
        QVERIFY(heap.wait(200).holdUntil({Right}, 200, [&] { return heap.x() > 150; }));

        Playground trough =
            playerAmong({block({2, 90, 2, 10}, "wall"), block({60, 90, 2, 10}, "wall"),
                         block({4, 91, 56, 9}, "sand")});
        QVERIFY(trough.wait(3).hold({Right}, 12).x() < 27);
        QVERIFY(trough.holdUntil({Right}, 200, [&] { return trough.x() > 80; }));
        QCOMPARE(trough.actor().health, 100);
    }

    void floatsDivesAndClimbsOut()
    {
        Playground ground = playerAmong(pond());
        ground.hold({Right}, 50).wait(300);
        QVERIFY2(ground.height() > -15 && ground.height() < -9,
                 qPrintable(QString::number(ground.height())));
        QCOMPARE(ground.actor().breath, 10);
        QCOMPARE(ground.hold({Down}, 90).height(), -38);
        QVERIFY(ground.actor().breath < 9);
        QVERIFY(ground.holdUntil({Right, Up}, 250,
                                 [&] { return ground.x() >= 154 && ground.height() > -15; }));
        QVERIFY(ground.holdUntil({Right, Jump}, 60,
                                 [&] { return ground.x() > 165 && ground.height() >= 0; }));
        QCOMPARE(ground.count("water"), 120 * 38);
    }

    void swimsAlongARoofThatSlopesDown()
    {
        std::vector cells{block({0, 30, 300, 70}, "water")};
        for (int x = 40; x < 200; ++x)
            cells.push_back(block({x, 0, 1, 10 + x / 4}, "wall"));
        const int x = playerAmong(cells).wait(200).hold({Right}, 260).x();
        QVERIFY2(x > 200, qPrintable(QString::number(x)));
    }

    void pushesACrateButNotABoulder()
    {
        Playground crate = playerAmong({}, {block({40, 86, 14, 14}, "wood")});
        crate.hold({Right}, 200);
        QVERIFY2(crate.bodies().at(0).pose.position.x > 110,
                 qPrintable(QString::number(crate.x())));
        QVERIFY(std::abs(crate.bodies().at(0).pose.angle) < 0.1);
        QVERIFY(playerAmong({}, {block({40, 70, 30, 30}, "rock")}).hold({Right}, 200).x() < 37);
    }

    void ridesAMovingBodyAndWeighsDownARaft()
    {
        Playground lift(Playground::designWith(
            "{'type': 'player', 'name': 'P', 'box': [40, 64, 6, 16]},"
            "{'type': 'slider', 'name': 'S', 'box': [42, 81, 1, 1], 'direction': 20, 'motor': 30}",
            {}, {block({28, 80, 30, 5}, "wood")}));
        lift.wait(200);
        QVERIFY(std::abs(lift.x() + 3 - lift.bodies().at(0).pose.position.x) < 5 && lift.x() > 120);
        QCOMPARE(lift.actor().health, 100);
        QVERIFY(
            std::abs(lift.hold({Jump}, 30).wait(30).x() + 3 - lift.bodies().at(0).pose.position.x)
            < 8);

        const auto depthOfRaft = [](int playerX) {
            Playground raft(Playground::designWith(Playground::playerAt(playerX), pond(),
                                                   {block({70, 100, 50, 6}, "wood")}));
            return raft.wait(400).bodies().at(0).pose.position.y;
        };
        QVERIFY(depthOfRaft(92) > depthOfRaft(10) + 0.5);
    }

    void digsThroughClayButNotRockAndLosesNothing()
    {
        const QByteArray spade = ", 'tools': [{'tool': 'dig'}]";
        Playground clay = playerAmong({block({60, 60, 40, 40}, "clay")}, {}, spade);
        QVERIFY(clay.wait(5).holdUntil({Right, Tool}, 900, [&] { return clay.x() > 105; }));
        QCOMPARE(clay.count("clay"), 1600);
        QCOMPARE(
            playerAmong({block({60, 60, 40, 40}, "rock")}, {}, spade).hold({Right, Tool}, 200).x(),
            54);
    }

    void throwsAndSpraysWhatItHas()
    {
        Playground ground =
            playerAmong({}, {},
                        ", 'tools': [{'tool': 'throw', 'material': 'sand', 'amount': 30}, {'tool': "
                        "'spray', 'material': 'water', 'amount': 100}]");
        QCOMPARE(ground.hold({Tool}, 200).count("sand"), 30);
        QVERIFY(ground.extent("sand").left() > 70);
        QCOMPARE(ground.hold({NextTool}, 5).hold({Tool}, 10).count("water"), 30);
        QCOMPARE(ground.hold({Tool}, 60).play().tools.at(1).left, 0);
    }

    void isHurtByTheMaterialsData()
    {
        const auto healthAfter = [](const char *id, int ticks) {
            return playerAmong({block({8, 70, 2, 30}, "wall"), block({36, 70, 2, 30}, "wall"),
                                block({10, 92, 26, 8}, id)})
                .wait(ticks)
                .actor()
                .health;
        };
        QCOMPARE(healthAfter("water", 60), 100);
        QCOMPARE(healthAfter("lava", 12), 0);
        QVERIFY(healthAfter("acid", 30) > 55 && healthAfter("acid", 30) < 80);
        const double singed = healthAfter("fire", 60);
        QVERIFY2(singed < 90 && singed > 0, qPrintable(QString::number(singed)));
        QVERIFY(healthAfter("liquid-nitrogen", 60) < 97);
    }

    void drownsOnceItsBreathIsGone()
    {
        Playground ground = playerAmong({block({0, 20, 300, 80}, "water")}, {}, ", 'breath': 2");
        QCOMPARE(ground.hold({Down}, 118).actor().health, 100);
        QVERIFY(std::abs(ground.hold({Down}, 122).actor().health - 50) < 2);
    }

    void isCrushedByAFallingSlabAndThrownByABlast()
    {
        Playground slab = playerAmong({}, {block({5, 20, 40, 20}, "rock")});
        QCOMPARE(slab.wait(90).play().ending.result, Ending::Result::Lost);

        Playground blast(Playground::designWith(
            Playground::playerAt(60)
            + ", {'type': 'timer', 'name': 'T', 'box': [0, 0, 1, 1], 'ticks': 5},"
              "{'type': 'blast', 'name': 'B', 'box': [45, 95, 2, 2], 'blast': 24, 'inputs': "
              "['T']}"));
        blast.wait(60);
        QVERIFY(blast.x() > 75 && blast.actor().health < 80 && blast.actor().isAlive());
    }

    void noSeriesOfBlastsTakesItBeyondTheHighestSpeed()
    {
        QByteArray objects = Playground::playerAt(60, ", 'health': 9000");
        for (int tick = 5; tick < 11; ++tick)
            objects +=
                QString(", {'type': 'timer', 'name': 'T%1', 'box': [0, 0, 1, 1], 'ticks': %1},"
                        "{'type': 'blast', 'name': 'B%1', 'box': [%2, 90, 2, 2], 'blast': 24, "
                        "'inputs': ['T%1']}")
                    .arg(tick)
                    .arg(50 + 3 * (tick - 5))
                    .toUtf8();
        Playground ground(Playground::designWith(objects));
        double fastest = 0;
        for (int tick = 0; tick < 30; ++tick) {
            const Vector velocity = ground.wait(1).actor().velocity;
            fastest = std::max({fastest, std::abs(velocity.x), std::abs(velocity.y)});
        }
        QCOMPARE(fastest, tuning::maxActorSpeed);
    }

    void aCreaturePatrolsItsLedgeAndIsHurtToo()
    {
        Playground ground(Playground::designWith(
            "{'type': 'creature', 'name': 'C', 'box': [60, 72, 12, 8]}",
            {block({50, 80, 60, 20}, "wall"), block({108, 60, 2, 20}, "wall")}));
        std::vector<int> places;
        places.reserve(600);
        for (int tick = 0; tick < 600; ++tick)
            places.push_back(ground.wait(1).x());
        QCOMPARE(ground.height(), 20);
        QVERIFY(std::ranges::min(places) < 52 && std::ranges::max(places) == 96);
        QVERIFY(!ground.isOn("C"));
        ground.put("lava", {50, 70, 58, 10});
        QVERIFY(ground.wait(40).isOn("C"));
    }

    void aCreatureBitesUnlessItIsJumpedOn()
    {
        const QByteArray creature =
            ", {'type': 'creature', 'name': 'C', 'box': [50, 92, 12, 8], 'speed': 0}";
        Playground bitten(Playground::designWith(Playground::playerAt(20) + creature));
        QCOMPARE(bitten.hold({Right}, 40).actor().health, 75);
        Playground stomped(Playground::designWith(
            "{'type': 'player', 'name': 'P', 'box': [53, 50, 6, 16]}" + creature));
        QVERIFY(stomped.wait(90).isOn("C"));
        QCOMPARE(stomped.actor().health, 100);
    }
};

SILT_TEST_SUITE(CharacterTest)
#include "tst_character.moc"
