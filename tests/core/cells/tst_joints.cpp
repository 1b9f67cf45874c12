#include "core/cells/engine/bodies/body_numbers.h"
#include "core/cells/engine/bodies/body_tuning.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

using JointType = SceneObject::Type;

/// Each of the 121 cells of the metal block has 7.8 times the mass of one of water.
constexpr double blockKilograms = 121 * 7.8 * tuning::kilogramsPerMass;

/// A block of metal, whose middle is at (50, 40), with one joint on that cell.
Lab blockOn(SceneObject joint)
{
    joint.box = {{50, 40}, {1, 1}};
    return Lab(machineOf({160, 160}, {}, {{block({45, 35, 11, 11}, "metal")}}, {joint}));
}

Pose poseIn(Lab &lab)
{
    return lab.bodies().at(0).pose;
}

} // namespace

class JointsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMotorTurnsAtItsSpeedUpToItsLimit()
    {
        Lab free = blockOn({.type = JointType::Hinge, .motor = 0.5});
        QVERIFY(std::abs(poseIn(free.run(120)).angle / radiansPerTurn - 1) < 0.01);
        QVERIFY(distance(poseIn(free).position, Vector(50, 40)) < 0.1);
        Lab limited = blockOn({.type = JointType::Hinge, .motor = -0.5, .limits = {{-30, 10}}});
        QVERIFY(std::abs(poseIn(limited.run(200)).angle / radiansPerDegree + 30) < 2.5);
        QVERIFY(limited.isAtRest());
    }

    void aBlockOnARopeSwingsAsAPendulum()
    {
        Lab lab = blockOn({.type = JointType::Rope, .to = {56, 0}});
        QVERIFY(lab.reaches(99, [&] { return poseIn(lab).position.x > 56; }));
        const Tick start = lab.world.tick();
        QVERIFY(lab.reaches(99, [&] { return poseIn(lab).position.x < 56; }));
        QVERIFY(lab.reaches(99, [&] { return poseIn(lab).position.x > 56; }));
        const double period = radiansPerTurn * std::sqrt(40.4 / 0.1);
        QVERIFY(std::abs(static_cast<double>(lab.world.tick() - start) - period) < 3);
    }

    void aRopeBreaksAboveItsLoad()
    {
        const auto heightWith = [](double share) {
            Lab lab = blockOn(
                {.type = JointType::Rope, .breaks = share * blockKilograms * 9.81, .to = {50, 0}});
            return poseIn(lab.run(100)).position.y;
        };
        QVERIFY(heightWith(1.5) < 41);
        QVERIFY(heightWith(0.9) > 150);
    }

    void aSpringStretchesByHookesLaw()
    {
        Lab lab =
            blockOn({.type = JointType::Spring, .to = {50, 10}, .stiffness = 300, .damping = 1});
        const double stretch = blockKilograms * 9.81 / 300 / tuning::metresPerCell;
        QVERIFY(std::abs((poseIn(lab.run(400)).position.y - 40) / stretch - 1) < 0.03);
    }

    void aSliderKeepsItsLineAndAWeakMotorGivesWay()
    {
        Lab lab = blockOn({.type = JointType::Slider, .direction = -45, .limits = {{0, 50}}});
        QVERIFY(distance(poseIn(lab.run(200)).position, Vector(85.4, 75.4)) < 0.5);
        const auto heightWith = [](double share) {
            Lab lift = blockOn({.type = JointType::Slider,
                                .motor = 12,
                                .strength = share * blockKilograms * 9.81});
            return poseIn(lift.run(100)).position.y;
        };
        QVERIFY(std::abs(heightWith(1.5) - 20) < 1);
        QVERIFY(heightWith(0.9) > 60);
    }

    void noMotorOrSpringPullsABodyOutOfTheWorld()
    {
        for (const SceneObject &joint :
             {SceneObject{.type = JointType::Slider, .direction = 0, .motor = 400, .strength = 1e9},
              SceneObject{
                  .type = JointType::Spring, .to = {900, 40}, .length = 0, .stiffness = 1e9}}) {
            Lab lab = blockOn(joint);
            QVERIFY(lab.run(100).count("metal", {145, 30, 15, 30}) >= 110);
            QCOMPARE(lab.count("metal"), 121);
        }
    }

    void whatIsPaintedOntoATurningBodyCanBeSaved()
    {
        for (int tick = 17; tick < 23; ++tick) {
            Lab lab(
                machineOf({300, 60}, {}, {{block({10, 28, 5, 5}, "metal")}},
                          {{.type = JointType::Hinge, .box = {{12, 30}, {1, 1}}, .motor = 0.37}}));
            lab.run(tick).put("wood", {14, 30, 250, 1});
            QVERIFY(lab.bodies().at(0).shape->cells().size() > 250);
            QVERIFY(bodiesFrom(numbersOf(*lab.world.capture().bodies), lab.world.setup()));
        }
    }

    void aChainLosesEnergy()
    {
        std::vector<Paint> links{disc({148, 10}, 7, "metal")};
        std::vector<SceneObject> ropes;
        for (int x = 80; x <= 140; x += 10) {
            ropes.push_back(
                {.type = JointType::Rope, .box = {{x + 2, 10}, {1, 1}}, .to = {x - 3, 10}});
            if (x < 140)
                links.push_back(block({x + 1, 9, 8, 3}, "wood"));
        }
        Lab lab(machineOf({160, 120}, {}, {links}, ropes));
        lab.run(1500);
        QVERIFY(!lab.reaches(300, [&] { return lab.extent("metal").top() < 40; }));
        QVERIFY(lab.extent("metal").bottom() < 110);
    }

    void aRopeLetsGoWhenItsCellsAreGone()
    {
        Lab lab = blockOn({.type = JointType::Rope, .to = {50, 0}});
        QVERIFY(poseIn(lab.put("empty", {48, 35, 5, 8}).run(100)).position.y > 150);
    }

    void aCartCarriesItsSand()
    {
        std::vector<SceneObject> axles;
        for (const int x : {20, 50})
            axles.push_back({.type = JointType::Hinge, .box = {{x, 52}, {1, 1}}, .motor = 0.6});
        Lab lab(machineOf({260, 60}, {block({13, 38, 45, 8}, "sand")},
                          {{block({10, 36, 51, 18}, "wood"), block({13, 36, 45, 10}, "empty"),
                            block({13, 38, 45, 8}, "sand")},
                           {disc({20, 52}, 7, "rubber"), disc({50, 52}, 7, "rubber")}},
                          axles));
        const std::int64_t load = lab.count("sand");
        QVERIFY(lab.run(300).count("sand", {120, 0, 140, 50}) > load * 95 / 100);
    }

    void aDrumKeepsItsWater()
    {
        Lab lab(machineOf({90, 90}, {},
                          {{block({25, 25, 41, 41}, "metal"), block({28, 28, 16, 35}, "empty"),
                            block({28, 45, 16, 18}, "water")}},
                          {{.type = JointType::Hinge, .box = {{45, 45}, {1, 1}}, .motor = 0.4}}));
        QCOMPARE(lab.run(300).count("water", {26, 26, 20, 39}), 16 * 18);
    }

    void aGrabbedBodyFollowsAndFliesOn()
    {
        Lab lab(machineOf({300, 100}, {}, {{block({15, 89, 11, 11}, "metal")}}));
        for (int tick = 0; tick < 40; ++tick) {
            lab.world.grab({{20, 94}, {20 + 2 * tick, 94 - tick}});
            lab.run(1);
        }
        QVERIFY(distance(poseIn(lab).position, Vector(98, 55)) < 10);
        QVERIFY(poseIn(lab.run(30)).position.x > 135);
    }
};

SILT_TEST_SUITE(JointsTest)
#include "tst_joints.moc"
