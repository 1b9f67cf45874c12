#include "core/clouds/engine/sorting.h"
#include "core/clouds/formats/cloud_kind.h"
#include "core/clouds/formats/collider_meshes.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/formats/mesh_writer.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/mesh/solids.h"
#include "core/project/project.h"
#include "tests/support/room.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace silt;
using namespace silt::clouds;
using test::cloudScene, test::middleOf, test::roomOf;

namespace {

const QByteArray weightless = "'walls': 'none', 'gravity': 0, ";

QByteArray particleAt(const QByteArray &place, const QByteArray &type = "a")
{
    return "{'type': 'cloud', 'count': 1, 'size': [0, 0, 0], 'of': '" + type + "', 'position': ["
           + place + "]},";
}

ParticleLook lookAfter(const Scene &scene, int ticks)
{
    const World world = roomOf(scene, ticks);
    return shownGroupsOf({world.setup(), world.state()}).at(0).looks.at(0);
}

Bounds spreadOf(const World &world)
{
    return boundsOf(world.state().groups[0], Simd::Best);
}

} // namespace

class EffectsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void colourSizeAndOpacityFollowTheirStops()
    {
        const Scene scene = cloudScene(
            weightless
                + "'types': [{'id': 'a', 'radius': 0.2, 'life': {'seconds': 1, "
                  "'colours': [{'at': 0, 'colour': '#ff0000'}, {'at': 0.5, 'colour': '#0000ff'}], "
                  "'sizes': [{'at': 0, 'value': 1}, {'at': 1, 'value': 3}], 'opacities': [{'at': "
                  "0.5, 'value': 1}, {'at': 1, 'value': 0}]}}]",
            particleAt("0, 0, 0"));
        QVERIFY(lookAfter(scene, 15).shading.colour == glm::vec3(127, 0, 128));
        const ParticleLook late = lookAfter(scene, 45);
        QVERIFY(late.shading.colour == glm::vec3(0, 0, 255));
        QCOMPARE(late.radius, 0.5F);
        QCOMPARE(late.shading.shares[ClearShare], 127.5F);
        SILT_VERIFY_FAILS(cloudScene("'types': [{'id': 'a', 'life': {'sizes': [{'at': 1, 'value': "
                                     "1}, {'at': 0, 'value': 1}]}}]",
                                     ""),
                          "sizes[1].at");
    }

    void aParticleFadesIntoItsNextTypeOrShrinksAway()
    {
        const auto sceneWith = [](const QByteArray &life) {
            return cloudScene(weightless
                                  + "'types': [{'id': 'a', 'radius': 0.2, 'colour': '#ff0000', "
                                    "'life': {'seconds': 1"
                                  + life + "}}, {'id': 'b', 'colour': '#000000'}]",
                              particleAt("0, 0, 0"));
        };
        const Scene turning = sceneWith(", 'then': 'b'");
        for (int tick = 1; tick < 60; ++tick)
            QVERIFY(lookAfter(turning, tick - 1).shading.colour.r
                        - lookAfter(turning, tick).shading.colour.r
                    < 40);
        QVERIFY(lookAfter(turning, 59).shading.colour.r < 40);
        QVERIFY(lookAfter(sceneWith(""), 59).radius < 0.03);
        QCOMPARE(lookAfter(sceneWith(", 'fade': 0"), 59).radius, 0.2F);
    }

    void lifetimesSpreadEvenly()
    {
        const Scene scene =
            cloudScene(weightless + "'types': [{'id': 'a', 'life': {'seconds': 1, 'spread': 0.5}}]",
                       "{'type': 'cloud', 'of': 'a', 'count': 2000}");
        QCOMPARE(roomOf(scene, 29).state().count(), 2000U);
        QVERIFY(qAbs(static_cast<int>(roomOf(scene, 45).state().count()) - 1500) < 80);
        QCOMPARE(roomOf(scene, 90).state().count(), 0U);
    }

    void burstsFlyOutwardWithASpreadOfSpeeds()
    {
        const Scene scene =
            cloudScene(weightless + "'types': [{'id': 'a'}]",
                       "{'type': 'emitter', 'of': 'a', 'shape': 'ring', 'rate': 0, 'start': 5, "
                       "'end': 26, 'burst': {'count': 200, 'every': 10}, "
                       "'outward': 2, 'speed_spread': 0.25}");
        QCOMPARE(roomOf(scene, 5).state().count(), 0U);
        QCOMPARE(roomOf(scene, 15).state().count(), 200U);
        const World world = roomOf(scene, 60);
        QCOMPARE(world.state().count(), 600U);
        std::vector<float> speeds;
        for (std::size_t index = 0; index < 600; ++index) {
            const Particle particle = world.state().groups[0][index];
            QVERIFY(particle.place.y == 0
                    && glm::length(glm::cross(particle.place, particle.velocity)) < 1e-3);
            speeds.push_back(glm::length(particle.velocity));
        }
        QVERIFY(qAbs(std::ranges::min(speeds) - 1.5) < 0.02
                && qAbs(std::ranges::max(speeds) - 2.5) < 0.02);
    }

    void anOrbitingEmitterLeavesACircle()
    {
        const World world = roomOf(cloudScene(weightless + "'types': [{'id': 'a'}]",
                                              "{'type': 'emitter', 'of': 'a', 'size': [0, 0, 0], "
                                              "'position': [1, 0, 0], 'orbit': 90}"),
                                   61);
        const ParticleGroup &trail = world.state().groups[0];
        QVERIFY(glm::distance(trail.places[trail.size() - 1], glm::vec3(0, 0, -1)) < 1e-3);
    }

    void turbulenceStirsNeighboursAlikeAndIsTheSameAfterASave()
    {
        const Scene scene = cloudScene(
            weightless + "'types': [{'id': 'a', 'turbulence': {'strength': 6, 'size': 0.5}}]",
            "{'type': 'cloud', 'of': 'a', 'count': 1000, 'size': [10, 10, 10]},"
                + particleAt("0, 0, 0") + particleAt("0.01, 0, 0"));
        const World world = roomOf(scene, 1);
        const double typical =
            std::sqrt(2 * world.state().kineticEnergy(world.setup()) / 1002) * ticksPerSecond;
        QVERIFY2(qAbs(typical / 6 - 1) < 0.2, qPrintable(QString::number(typical)));
        const Vectors &velocities = world.state().groups[0].velocities;
        QVERIFY(glm::distance(velocities[1000], velocities[1001]) < 0.02);
        World resumed(world.setup(), world.state(), {2});
        resumed.step();
        QCOMPARE(resumed.state().hash(), roomOf(scene, 2).state().hash());
    }

    void grainsHeapAndComeToRest()
    {
        const auto poured = [](const QByteArray &more) {
            return roomOf(
                cloudScene(
                    "'room': [4, 3, 4], 'types': [{'id': 'sand'}]" + more,
                    "{'type': 'emitter', 'of': 'sand', 'rate': 300, 'end': 200, 'shape': 'sphere', "
                    "'diameter': 0.3, 'position': [0, -0.7, 0], 'velocity': [0, -1.5, 0]}"),
                800);
        };
        const World heap = poured("");
        QVERIFY2(spreadOf(heap).extent().y > 0.3,
                 qPrintable(QString::number(spreadOf(heap).extent().y)));
        QVERIFY(heap.state().kineticEnergy(heap.setup()) < 1e-6);
        QVERIFY(
            spreadOf(poured(", 'interactions': [{'among': ['sand'], 'collision': 1}]")).extent().y
            < 0.1);
    }

    void deepSandKeepsItsVolumeAndATowerOfItSlumps()
    {
        const auto settled = [](const QByteArray &room) {
            return roomOf(
                cloudScene("'room': " + room + ", 'types': [{'id': 'sand'}]",
                           "{'type': 'cloud', 'of': 'sand', 'count': 1280, 'size': [0.64, "
                           "1.6, 0.64], 'position': [0, -0.2, 0]}"),
                300);
        };
        // The closest packing would be 1.13 m deep, which puts its middle at 0.57.
        const World boxed = settled("[0.64, 2, 0.64]");
        const double middle = middleOf(boxed.state(), 0).y + 1;
        QVERIFY2(middle > 0.57 && middle < 0.8, qPrintable(QString::number(middle)));
        const double height = spreadOf(settled("[4, 2, 4]")).extent().y;
        QVERIFY2(height > 0.3 && height < 0.9, qPrintable(QString::number(height)));
    }

    void grainsThatClingTogetherFallAndRiseFreely_data()
    {
        QTest::addColumn<double>("cohesion");
        QTest::addColumn<double>("lift");
        QTest::newRow("crushed, in still air") << 20.0 << 0.0;
        QTest::newRow("in a weak updraught") << 2.0 << 0.5;
        QTest::newRow("in a strong one") << 2.0 << 1.5;
    }
    void grainsThatClingTogetherFallAndRiseFreely()
    {
        QFETCH(const double, cohesion);
        QFETCH(const double, lift);
        constexpr double gravity = 9.81;
        const QString keys =
            "'walls': 'none', 'types': [{'id': 'sand'}, {'id': 'fan', 'pinned': true}], "
            "'interactions': [{'among': ['sand'], 'collision': 1, 'friction': 0.6, 'cohesion': "
            "{'strength': %1, 'range': 0.3}}, {'on': 'sand', 'from': 'fan', 'collision': 1, "
            "'updraught': {'strength': %2}}]";
        const World world =
            roomOf(cloudScene(keys.arg(cohesion).arg(lift * gravity * 500).toUtf8(),
                              "{'type': 'cloud', 'of': 'sand', 'count': 216, 'size': [0.48, 0.48, "
                              "0.48]}, {'type': 'cloud', 'of': 'fan', 'count': 1, 'size': [0, 0, "
                              "0], 'position': [0, -500, 0]}"),
                   60);
        const double height = middleOf(world.state(), 0).y;
        QVERIFY2(qAbs(height / ((lift - 1) * gravity / 2) - 1) < 0.15,
                 qPrintable(QString::number(height)));
    }

    void aLumpDoesNotPushItselfAlong_data()
    {
        QTest::addColumn<double>("cohesion");
        QTest::addColumn<double>("friction");
        QTest::newRow("rough") << 2.0 << 0.6;
        QTest::newRow("rough and crushed") << 12.0 << 0.6;
        QTest::newRow("smooth and crushed") << 12.0 << 0.0;
    }
    void aLumpDoesNotPushItselfAlong()
    {
        QFETCH(const double, cohesion);
        QFETCH(const double, friction);
        const QString keys = weightless
                             + "'types': [{'id': 'sand'}, {'id': 'grit', 'collision_radius': 0.04, "
                               "'mass': 3}], 'interactions': [{'among': ['sand', 'grit'], "
                               "'collision': 1, 'friction': %1, 'cohesion': {'strength': %2, "
                               "'range': 0.3}}]";
        const World world = roomOf(
            cloudScene(keys.arg(friction).arg(cohesion).toUtf8(),
                       "{'type': 'cloud', 'of': 'sand', 'count': 216, 'size': [0.48, 0.48, 0.48], "
                       "'velocity': [1, 0, 0]}, {'type': 'cloud', 'of': 'grit', 'count': 27, "
                       "'size': [0.24, 0.24, 0.24], 'position': [0.5, 0.1, 0]}"),
            240);
        const glm::dvec3 momentum = test::momentumOf(world);
        QVERIFY2(glm::distance(momentum, {216, 0, 0}) < 0.1, QByteArray::number(momentum.x));
        const double energyOfTheWhole = 216.0 * 216 / (216 + 3 * 27) / 2;
        const double trembling = world.state().kineticEnergy(world.setup()) - energyOfTheWhole;
        QVERIFY2(trembling < 0.5, QByteArray::number(trembling));
    }

    void aHeavyBallKeepsOutTheGrainsThatItLiesIn()
    {
        const World world = roomOf(
            cloudScene("'room': [1.6, 3, 1.6], 'types': [{'id': 'grain'}, {'id': 'ball', "
                       "'collision_radius': 0.4, 'mass': 3000}], 'interactions': [{'among': "
                       "['grain', 'ball'], 'collision': 1}]",
                       "{'type': 'cloud', 'of': 'grain', 'count': 2000, 'size': [1.6, 0.8, 1.6], "
                       "'position': [0, -1.1, 0]}, {'type': 'cloud', 'of': 'ball', 'count': 1, "
                       "'size': [0, 0, 0]}"),
            200);
        const ParticleGroup &grains = world.state().groups[0];
        const glm::vec3 ball = world.state().groups[1].places[0];
        QVERIFY(ball.y < -0.8);
        for (std::size_t index = 0; index < grains.size(); ++index)
            QVERIFY(glm::distance(grains.places[index], ball) > 0.4);
    }

    void aThinMeshCatchesFastParticlesAndIsSaved()
    {
        const QTemporaryDir folder;
        writeOutput(folder.filePath("Bowl.ply"),
                    encodePly(solids::lathe(
                        {{0, 0}, {4, 0}, {8, 6}, {7.99F, 6}, {3.99F, 0.01F}, {0, 0.01F}}, 24)));
        WorldSetup setup =
            roomOf(cloudScene("'walls': 'none', 'types': [{'id': 'a', 'collision_radius': 0.005, "
                              "'damping': 2}]",
                              "{'type': 'cloud', 'of': 'a', 'count': 64, 'size': [0.5, 0.5, 0.5], "
                              "'position': [0, 2, 0], 'velocity': [0, -40, 0]}"))
                .setup();
        const auto [mesh, width] = importMesh(folder.filePath("Bowl.ply"), {});
        QCOMPARE(width, 16);
        setup.meshes = {mesh};
        setup.objects.list.push_back({.role = SceneObject::Role::Collider,
                                      .shape = Shape::Mesh,
                                      .size = glm::dvec3(2),
                                      .mesh = mesh});
        saveScene({cloudDesign(setup)}, folder.filePath("bowl.silt"));
        const World world = roomOf(loadScene(folder.filePath("bowl.silt"), allKinds()), 60);
        QVERIFY(qAbs(spreadOf(world).low.y + 0.369) < 0.001 && spreadOf(world).extent().y < 0.001);
        QCOMPARE(world.state().hash(), roomOf({cloudDesign(setup)}, 60).state().hash());
        SILT_VERIFY_FAILS(cloudScene("'types': [{'id': 'a'}]",
                                     "{'type': 'collider', 'shape': 'mesh', 'mesh': 'cup'}"),
                          "cup");
    }

    void anInsideOutMeshOfUnitSizeIsTurned()
    {
        const QTemporaryDir folder;
        Mesh drum = solids::lathe({{0, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {0, 0.5}}, 24);
        if (drum.volume() > 0)
            std::ranges::for_each(drum.triangles, std::ranges::reverse);
        writeOutput(folder.filePath("drum.ply"), encodePly(drum));
        QVERIFY(importMesh(folder.filePath("drum.ply"), {}).mesh->tree.mesh().volume() > 0.7);
    }

    void averagingJoinsParticlesWithinItsRange()
    {
        const auto isJoined = [](const QByteArray &averaging) {
            const Scene scene = cloudScene(
                "'surface': {'cell': 0.02}, 'types': [{'id': 'a', 'averaging': " + averaging + "}]",
                particleAt("-0.3, 0, 0") + particleAt("0.3, 0, 0"));
            return std::ranges::any_of(
                surfaceOf(CloudSnapshot::of(*scene.world())).model.vertices,
                [](const Vertex &vertex) { return std::abs(vertex.position.x) < 0.05; });
        };
        QVERIFY(!isJoined("null"));
        QVERIFY(isJoined("{'strength': 1}"));
        QVERIFY(!isJoined("{'strength': 1, 'range': 0.5}"));
        QVERIFY(!isJoined("{'strength': 0.2}"));
    }

    void contactsStopAtCompartmentsAndMayBeAveraged()
    {
        const auto speedOf = [](const QByteArray &keys, const QByteArray &others) {
            return roomOf(cloudScene(
                              weightless + keys
                                  + "'substeps': 1, 'types': [{'id': 'a'}, {'id': 'b', 'pinned': "
                                    "true}], "
                                    "'interactions': [{'on': 'a', 'from': 'b', 'collision': 1}]",
                              particleAt("0.03, 0.1, 0.1") + others),
                          1)
                .state()
                .groups[0]
                .velocities.x[0];
        };
        const QByteArray left = particleAt("-0.03, 0.1, 0.1", "b");
        QVERIFY(qAbs(speedOf("", left) - 0.3) < 1e-4);
        QCOMPARE(speedOf("'compartments': 2, ", left), 0);
        QVERIFY(qAbs(speedOf("'compartments': 3, ", left + left) - 0.6) < 1e-4);
        QVERIFY(qAbs(speedOf("'mean_contacts': true, ", left + left) - 0.3) < 1e-4);
    }

    void thinWallsStopCentresFromEitherSide()
    {
        const auto placeAfter = [](const QByteArray &start) {
            return middleOf(
                roomOf(cloudScene("'thin_walls': true, 'types': [{'id': 'a', 'force': [5, 0, 0]}]",
                                  particleAt(start)),
                       120)
                    .state(),
                0);
        };
        QVERIFY(glm::distance(placeAfter("0, 0, 0"), {2, -1.5, 0}) < 0.01);
        QVERIFY(glm::distance(placeAfter("-3, 2, 0"), {-2, 1.5, 0}) < 0.01);
    }
};

SILT_TEST_SUITE(EffectsTest)
#include "tst_effects.moc"
