#include "core/cells/engine/bodies/body_numbers.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Returns boxes and discs in rows, far enough apart to be separate bodies.
std::vector<Paint> oddments(Size area, std::span<const char *const> ids, Random &random)
{
    constexpr int pitch = 20;
    std::vector<Paint> paints;
    Box{{}, {area.width / pitch, area.height / pitch}}.forEach([&](Point slot) {
        const Point corner = slot * pitch + Point{random.between(1, 3), 1};
        const char *id = ids[random.below(static_cast<int>(ids.size()))];
        paints.push_back(
            random.chance(0.3)
                ? disc(corner + Point{7, 7}, random.between(3, 7), id)
                : block({corner.x, corner.y, random.between(3, 16), random.between(3, 16)}, id));
    });
    return paints;
}

Paint ramp(int width, int top, int bottom, double slope)
{
    Paint paint = block({}, "wall");
    for (int y = top; y < bottom; ++y)
        paint.spans.push_back({y, 0, std::min(width, static_cast<int>((y - top + 1) / slope))});
    return paint;
}

/// A wood and a metal body of each shape fall into water and onto sand.
Design splashOf(Random random)
{
    return machineOf({200, 140},
                     {block({0, 90, 100, 50}, "water"), block({100, 100, 100, 40}, "sand")},
                     {oddments({200, 40}, std::array{"wood", "metal", "rubber"}, random)});
}

} // namespace

/// Experiments on how rigid bodies move, and on what they meet.
class RigidBodiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBodyFallsAsGravitySays()
    {
        Lab lab(machineOf({40, 200}, {}, {{block({10, 10, 9, 9}, "metal")}}));
        QVERIFY(std::abs(lab.run(40).extent("metal").top() - 10 - 80) <= 1);
    }

    void noSpeedCarriesABodyThroughAThinWall()
    {
        Lab lab(machineOf({90, 420}, {block({0, 400, 90, 1}, "wall")},
                          {{block({10, 0, 1, 30}, "metal"), block({20, 0, 30, 1}, "metal"),
                            disc({70, 5}, 3, "metal")}}));
        QCOMPARE(lab.run(200).count("metal", {0, 360, 90, 40}), lab.count("metal"));
    }

    void aPlankTipsOnlyPastItsMiddle()
    {
        const auto dropOf = [](int overhang) {
            Lab lab(machineOf({140, 80}, {block({0, 30, 60, 50}, "wall")},
                              {{block({20 + overhang, 26, 40, 4}, "wood")}}));
            return lab.run(300).bodies().at(0).pose.position.y - 27.5;
        };
        QVERIFY(std::abs(dropOf(18)) < 0.5);
        QVERIFY(dropOf(22) > 25);
    }

    void onASlopeWoodHoldsIceSlidesAndAWheelRolls()
    {
        const auto after = [](const Paint &body) {
            return Lab(machineOf({300, 100}, {ramp(300, 30, 100, 0.2)}, {{body}}))
                .run(90)
                .bodies()
                .at(0);
        };
        QVERIFY(after(block({10, 22, 16, 9}, "wood")).pose.position.x < 21);
        QVERIFY(after(block({10, 22, 16, 9}, "ice")).pose.position.x > 30);
        const RigidBody wheel = after(disc({18, 22}, 9, "wood"));
        QVERIFY(wheel.velocity.x > 0.8);
        QVERIFY(std::abs(wheel.spin * 9.5 / length(wheel.velocity) - 1) < 0.1);
    }

    void aHeapFallsAsleep_data() { addSeeds(4); }
    void aHeapFallsAsleep()
    {
        Random random = randomOfRow();
        Lab lab(machineOf({120, 160}, {},
                          {oddments({120, 160}, std::array{"wood", "rubber"}, random)}));
        const std::int64_t cells = lab.count("wood");
        QVERIFY(lab.reaches(3000, [&] { return lab.world.tick() > 9 && lab.isAtRest(); }));
        QCOMPARE(lab.count("wood"), cells);
        QVERIFY(!lab.world.capture().rooms || lab.world.capture().rooms->list.size() < 8);
    }

    void aSleeperWakesWhenItsSupportGoes()
    {
        Lab lab(machineOf({60, 80}, {block({10, 30, 40, 2}, "wall")},
                          {{block({20, 20, 10, 10}, "wood")}}));
        QVERIFY(lab.run(100).isAtRest());
        QCOMPARE(lab.put("empty", {10, 30, 40, 2}).run(60).extent("wood").bottom(), 79);
    }

    void aRaftFloatsByArchimedesAndComesToRest_data()
    {
        QTest::addColumn<QString>("liquid");
        QTest::addColumn<QString>("solid");
        QTest::addColumn<double>("share");
        QTest::addRow("wood on water") << "water" << "wood" << 0.6;
        QTest::addRow("metal on mercury") << "mercury" << "metal" << 7800 / 13534.0;
    }

    void aRaftFloatsByArchimedesAndComesToRest()
    {
        QFETCH(const QString, liquid);
        QFETCH(const QString, solid);
        QFETCH(const double, share);
        Lab lab(machineOf({120, 80}, {block({0, 40, 120, 40}, liquid.toStdString())},
                          {{block({35, 22, 50, 16}, solid.toStdString())}}));
        QVERIFY(lab.run(10).reaches(4000, [&] { return lab.isAtRest(); }));
        const int draught =
            lab.extent(solid.toStdString()).bottom() + 1 - lab.extent(liquid.toStdString()).top();
        QVERIFY2(std::abs(draught - 16 * share) <= 1.5, qPrintable(QString::number(draught)));
        QCOMPARE(lab.count(liquid.toStdString()), 4800);
    }

    void aMetalBoatFloatsUntilItIsHoled()
    {
        Lab lab(machineOf({160, 130},
                          {block({0, 50, 160, 80}, "water"), block({35, 50, 90, 26}, "empty")},
                          {{block({35, 26, 90, 50}, "metal"), block({37, 26, 86, 48}, "empty")}}));
        const QRect hull = lab.run(400).extent("metal");
        QVERIFY(hull.top() < 45);
        lab.put("empty", {hull.center().x() - 5, hull.bottom() - 4, 10, 5});
        QVERIFY(lab.reaches(1500, [&] { return lab.extent("metal").bottom() == 129; }));
    }

    void aCurrentCarriesARaft()
    {
        Lab lab(machineOf({300, 80}, {block({0, 40, 100, 40}, "water")},
                          {{block({80, 33, 14, 6}, "wood")}}));
        QVERIFY(lab.reaches(300, [&] { return lab.extent("wood").left() > 140; }));
    }

    void aBodyRestsOnSandWithoutSinkingOrThrowingIt()
    {
        Lab lab(machineOf({80, 80}, {block({0, 40, 80, 40}, "sand")},
                          {{block({25, 20, 30, 20}, "metal")}}));
        QVERIFY(lab.run(200).isAtRest());
        QVERIFY(lab.extent("metal").bottom() <= 41);
        QVERIFY(lab.extent("sand").top() >= 36);
    }

    void gasLiftsAPiston()
    {
        Lab lab(machineOf({40, 160},
                          {block({6, 10, 28, 150}, "wall"), block({10, 10, 20, 146}, "empty")},
                          {{block({10, 100, 20, 12}, "wood")}}));
        // The air under it bears it, until more gas comes.
        QVERIFY(lab.run(200).extent("wood").top() < 106);
        lab.put("carbon-dioxide", {10, 126, 20, 30});
        QVERIFY(lab.reaches(300, [&] { return lab.extent("wood").top() < 85; }));
    }

    void aHeavyBodyPressesNoLightOneThroughAWall_data()
    {
        QTest::addColumn<int>("drop");
        QTest::addRow("resting") << 0;
        QTest::addRow("dropped") << 90;
    }

    void aHeavyBodyPressesNoLightOneThroughAWall()
    {
        QFETCH(const int, drop);
        Lab lab(machineOf(
            {100, 200}, {block({0, 160, 100, 2}, "wall")},
            {{block({30, 156, 40, 4}, "rubber")}, {block({20, 96 - drop, 60, 60}, "metal")}}));
        QCOMPARE(lab.run(200).count("rubber", {0, 156, 100, 4}), 160);
        QCOMPARE(lab.extent("metal").bottom(), 155);
    }

    void aPistonRestsOnWhatIsSealedUnderIt_data()
    {
        QTest::addColumn<QString>("filling");
        QTest::addRow("water") << "water";
        QTest::addRow("sawdust") << "sawdust";
    }

    void aPistonRestsOnWhatIsSealedUnderIt()
    {
        QFETCH(const QString, filling);
        Lab lab(machineOf({60, 160},
                          {block({6, 10, 38, 150}, "wall"), block({10, 10, 30, 146}, "empty"),
                           block({10, 110, 30, 46}, filling.toStdString())},
                          {{block({10, 30, 30, 80}, "metal")}}));
        QCOMPARE(lab.run(200).count(filling.toStdString(), {10, 110, 30, 46}), 1380);
        // A hole lets it out, though that is far from the piston.
        QVERIFY(lab.isAtRest());
        QVERIFY(lab.put("empty", {40, 146, 4, 10}).run(300).extent("metal").bottom() > 115);
    }

    void aSinkingBellKeepsMostOfItsAir()
    {
        Lab lab(machineOf({100, 140}, {block({0, 50, 100, 90}, "water")},
                          {{block({30, 9, 40, 40}, "metal"), block({35, 14, 30, 35}, "empty")}},
                          {{.type = SceneObject::Type::Slider,
                            .box = {{50, 11}, {1, 1}},
                            .direction = -90,
                            .motor = 10,
                            .limits = {{0, 60}}}}));
        QVERIFY(lab.run(450).count("water", {35, 74, 30, 35}) < 1050 / 3);
        QCOMPARE(lab.extent("metal").top(), 69);
    }

    void aBlastThrowsABody()
    {
        Lab lab(machineOf({300, 100},
                          {block({80, 88, 12, 12}, "dynamite"), block({80, 86, 12, 2}, "fire")},
                          {{block({96, 90, 10, 10}, "metal")}}));
        QVERIFY(lab.run(100).extent("metal").left() > 115);
    }

    void noCellIsLostOrMade_data() { addSeeds(4); }
    void noCellIsLostOrMade()
    {
        Lab lab(splashOf(randomOfRow()));
        const Counts before = lab.world.counts();
        for (int tick = 0; tick < 300; tick += 10) {
            const Counts now = lab.run(10).world.counts();
            QVERIFY(std::ranges::equal(std::span(now).subspan(1), std::span(before).subspan(1)));
        }
    }

    void everyTickCanBeSavedAndGoesOnAlike_data() { addSeeds(3); }
    void everyTickCanBeSavedAndGoesOnAlike()
    {
        const Design design = splashOf(randomOfRow());
        Lab lab(design);
        World other(lab.world.setup(), design.seed, {.simd = Simd::Scalar, .sleep = Sleep::Off});
        for (int tick = 0; tick < 250; ++tick) {
            State state = lab.world.capture();
            state.bodies = std::make_shared<Bodies>(
                bodiesFrom(numbersOf(*state.bodies), other.setup()).value());
            other.restore(state);
            other.step();
            QCOMPARE(hashOf(other.capture()), hashOf(lab.run(1).world.capture()));
        }
    }
};

SILT_TEST_SUITE(RigidBodiesTest)
#include "tst_rigid_bodies.moc"
