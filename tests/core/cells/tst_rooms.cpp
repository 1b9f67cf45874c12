#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Builds a closed box around `inside`, with walls of some thickness.
Lab &box(Lab &lab, std::string_view id, const QRect &inside, int thickness = 2)
{
    return lab.put(id, inside.adjusted(-thickness, -thickness, thickness, thickness))
        .put("empty", inside);
}

std::optional<Room> roomAt(Lab &lab, Point place)
{
    const std::shared_ptr<const Rooms> rooms = lab.world.capture().rooms;
    return rooms && rooms->at(place) != RoomId::None ? std::optional((*rooms)[rooms->at(place)])
                                                     : std::nullopt;
}

} // namespace

/// Experiments on the air of closed spaces, and on gases.
class RoomsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSpaceIsClosedByOneCellButNotByAnEdgeOrDrySand()
    {
        Lab lab({150, 60});
        for (int step = 0; step <= 20; ++step) {
            for (const int side : {-1, 1})
                lab.put("wall", {70 + side * step, 5 + step, 1, 1})
                    .put("wall", {70 + side * step, 45 - step, 1, 1});
        }
        box(lab, "wall", {0, 10, 20, 20});
        box(lab, "wall", {110, 10, 20, 20})
            .put("sand", {115, 8, 5, 2})
            .put("wall", {110, 10, 20, 2})
            .put("sand", {115, 10, 1, 4});
        lab.run(1);
        QCOMPARE(roomAt(lab, {70, 25}).value_or(Room()).volume, 2 * 20 * 19 + 1);
        QVERIFY(!roomAt(lab, {5, 20}) && !roomAt(lab, {125, 20}) && !roomAt(lab, {40, 50}));
    }

    void aDivingBellIsSqueezedByBoylesLaw_data()
    {
        QTest::addColumn<int>("depth");
        QTest::addRow("shallow") << 30;
        QTest::addRow("deep") << 150;
    }

    void aDivingBellIsSqueezedByBoylesLaw()
    {
        QFETCH(int, depth);
        const QRect inside(21, depth + 20, 22, 50);
        Lab lab({64, depth + 90});
        lab.put("water", {0, 20, 64, depth + 70})
            .put("wall", inside.adjusted(-2, -2, 2, 0))
            .put("empty", inside)
            .run(1);
        QVERIFY(lab.reaches(3000, [&] { return lab.isAtRest(); }));
        const double air = 50 - static_cast<double>(lab.count("water", inside)) / 22;
        const double head = inside.top() + air - lab.extent("water").top();
        const double theory = 50 * 380 / (380 + head);
        QVERIFY2(std::abs(air / theory - 1) < 0.08, QByteArray::number(air / theory));
    }

    void aBellFullOfGasKeepsIt()
    {
        const QRect inside(21, 50, 22, 30);
        Lab lab({64, 100});
        lab.put("water", {0, 20, 64, 80}).put("wall", inside.adjusted(-2, -2, 2, 6));
        lab.put("water", inside.adjusted(0, 0, 0, 6)).put("oxygen", inside);
        QCOMPARE(lab.run(600).count("oxygen", inside.adjusted(0, 0, 0, 6)), 22 * 30);
    }

    void gasLiftsWaterUpATubeByItsPressure()
    {
        Lab lab({80, 130});
        box(lab, "wall", {10, 70, 60, 50}).put("water", {10, 100, 60, 20});
        lab.put("wall", {60, 5, 2, 110})
            .put("wall", {70, 5, 2, 110})
            .put("empty", {62, 5, 8, 95})
            .run(1);
        const double rise =
            100 - lab.put("methane", {15, 72, 20, 10}).run(1500).extent("water").top();
        // 200 cells of gas join 1,500 of air, which then gains the room that the water leaves.
        const double head = rise * (1 + 8.0 / 50);
        const double theory = 380 * (1700 / (1500 + 8 * rise) - 1);
        QVERIFY2(rise > 10 && std::abs(head - theory) < 6, QByteArray::number(head - theory));
    }

    void aBoilerBurstsByItsStrength()
    {
        const auto bursts = [](std::string_view id) {
            Lab lab({80, 80});
            box(lab, id, {25, 30, 30, 30}).put("water", {25, 45, 30, 15});
            const std::int64_t whole = lab.count(id);
            return lab.reaches(200,
                               [&] { return lab.warm({25, 55, 30, 5}, 20).count(id) < whole; });
        };
        QVERIFY(bursts("glass"));
        QVERIFY(!bursts("rock"));
    }

    void pressureFiresAWadAndItsShot()
    {
        Lab lab({260, 60});
        box(lab, "metal", {5, 20, 70, 8}).put("empty", {75, 20, 2, 8});
        lab.put("clay", {40, 20, 4, 8}).put("stone", {44, 24, 6, 4}).run(5);
        QCOMPARE(lab.count("clay", {0, 0, 77, 60}), 32);
        lab.put("oxygen", {5, 20, 35, 8}).warm({5, 20, 35, 8}, 1000).run(300);
        QVERIFY(lab.count("clay", {77, 0, 183, 60}) > 24
                && lab.count("stone", {77, 0, 183, 60}) > 12);
    }

    void aBarrelAimsABlast()
    {
        Lab lab({300, 60});
        box(lab, "metal", {8, 20, 70, 10}, 4).put("empty", {78, 20, 4, 10});
        lab.put("gunpowder", {10, 20, 14, 10})
            .put("fire", {8, 20, 2, 10})
            .put("stone", {24, 20, 10, 10});
        QVERIFY(lab.run(200).count("stone", {82, 0, 218, 60}) > 50);
    }

    void aRoomsAirCarriesHeatAndKeepsIt()
    {
        Lab lab({60, 50});
        box(lab, "wall", {10, 10, 30, 30})
            .put("metal", {12, 12, 6, 6})
            .put("metal", {30, 30, 6, 6});
        lab.warm({12, 12, 6, 6}, 400).run(9000);
        // The air takes as much heat as 13 cells of metal.
        const double even = 20 + 400 * 36.0 / (72 + 13);
        QVERIFY2(std::abs(lab.temperature({33, 33}) - even) < 12,
                 QByteArray::number(lab.temperature({33, 33})));
        const Room room = roomAt(lab, {25, 25}).value_or(Room());
        QVERIFY(std::abs(room.pressure - (273 + even) / 293) < 0.05);
        QVERIFY(lab.reaches(20'000, [&] { return lab.run(50).isAtRest(); }));
    }

    void aGapInsulates()
    {
        const auto warmthLeft = [](bool hasGap) {
            Lab lab({50, 50});
            box(lab, "glass", {17, 17, 16, 16});
            lab.put(hasGap ? "empty" : "glass", {17, 17, 16, 16}).put("metal", {20, 20, 10, 10});
            return lab.warm({20, 20, 10, 10}, 200).run(2500).temperature({25, 25}) - 20;
        };
        QVERIFY(warmthLeft(true) > 1.3 * warmthLeft(false));
    }

    void aSealedFireUsesUpItsAir()
    {
        const auto woodLeft = [](bool isSealed) {
            Lab lab({70, 70});
            box(lab, "wall", {15, 15, 40, 50}).put(isSealed ? "wall" : "empty", {15, 13, 40, 2});
            lab.put("wood", {28, 45, 14, 20}).put("fire", {28, 42, 14, 3}).run(1500);
            return lab.count("fire") == 0 ? lab.count("wood") : -1;
        };
        QVERIFY(woodLeft(true) > 140);
        QCOMPARE(woodLeft(false), 0);
    }

    void gasesFillAVesselWithTheHeavyOneLower()
    {
        Lab lab({64, 84});
        box(lab, "wall", {2, 2, 60, 80})
            .put("methane", {5, 35, 15, 15})
            .put("carbon-dioxide", {40, 35, 15, 15});
        lab.run(3000);
        for (const std::string_view id : {"methane", "carbon-dioxide"}) {
            for (const QPoint corner : {QPoint(2, 2), QPoint(32, 2), QPoint(2, 42), QPoint(32, 42)})
                QVERIFY(lab.count(id, {corner, QSize(30, 40)}) > 10);
        }
        QVERIFY(lab.count("methane", {0, 0, 64, 42}) > 112
                && lab.count("carbon-dioxide", {0, 0, 64, 42}) < 100);
    }

    void whatFloatsInAVesselIsNotItsWall()
    {
        Lab lab({80, 80});
        box(lab, "glass", {20, 20, 40, 40})
            .put("water", {20, 50, 40, 10})
            .put("sawdust", {40, 49, 1, 1})
            .run(1);
        const std::int64_t whole = lab.count("glass");
        // Two cells of glass hold four atmospheres more than the air outside.
        State state = lab.world.capture();
        Rooms rooms = *state.rooms;
        rooms.list.front().pressure = 4.5;
        state.rooms = std::make_shared<Rooms>(rooms);
        lab.world.restore(state);
        QCOMPARE(lab.run(40).count("glass"), whole);
        QVERIFY(roomAt(lab, {40, 30}).value_or(Room()).pressure > 4);
    }

    void seepingWaterCompressesTheAirOfARoom()
    {
        Lab lab({70, 70});
        lab.put("wall", {20, 0, 50, 70}).put("water", {0, 5, 20, 65});
        lab.put("empty", {26, 40, 20, 30}).put("sand", {20, 66, 8, 4}).run(3000);
        // Under 65 cells of water, Boyle's law leaves the air 85% of its space.
        QVERIFY(lab.count("water", {26, 40, 20, 30}) < 20 * 30 / 4);
        QVERIFY(roomAt(lab, {35, 42}).value_or(Room()).pressure > 1.05);
    }

    void steamSpreadsOutUnderTheTopOfTheWorld()
    {
        Lab lab({200, 70});
        for (int round = 0; round < 100; ++round)
            lab.put("steam", {96, 60, 8, 1}).warm({96, 60, 8, 1}, 300).run(4);
        QVERIFY(lab.count("steam", {70, 0, 60, 20}) < lab.count("steam", {0, 0, 200, 20}) * 3 / 5);
    }
};

SILT_TEST_SUITE(RoomsTest)
#include "tst_rooms.moc"
