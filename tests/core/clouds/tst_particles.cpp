#include "core/clouds/engine/pair_sums.h"
#include "core/clouds/engine/sorting.h"
#include "tests/support/room.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>
#include <hwy/targets.h>
#include <numbers>

using namespace silt;
using namespace silt::clouds;
using test::cloudScene, test::middleOf, test::roomOf;

namespace {

const QByteArray space = "'walls': 'none', 'gravity': 0, ";

QByteArray one(const QByteArray &type, const QByteArray &more)
{
    return "{'type': 'cloud', 'count': 1, 'size': [0, 0, 0], 'of': '" + type + "', " + more + "},";
}

/// In clumps, some of them far away.
ParticleGroup scatter(int count, Random &random)
{
    ParticleGroup group;
    for (int index = 0; index < count; ++index) {
        const glm::vec3 clump =
            index % 5 == 0 ? glm::vec3(random.below(3), random.below(3), random.below(3)) * 40.F
                           : glm::vec3();
        group.add(
            {clump
             + glm::vec3{random.below(2000), random.below(1000), random.below(1000)} / 1000.F});
    }
    return group;
}

int countWithin(float range, glm::vec3 place, const ParticleGroup &group)
{
    int count = 0;
    for (std::size_t index = 0; index < group.size(); ++index)
        count += glm::distance(place, group.places[index]) < range ? 1 : 0;
    return count;
}

} // namespace

class ParticlesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theGridFindsWhatBruteForceDoes_data() { test::addSeeds(8); }
    void theGridFindsWhatBruteForceDoes()
    {
        Random random = test::randomOfRow();
        const ParticleGroup receivers = scatter(random.between(1, 900), random);
        const ParticleGroup others = scatter(random.between(1, 900), random);
        const ParticleGroup &sources = random.chance(0.5) ? receivers : others;
        const float range = static_cast<float>(random.between(50, 350)) / 1000.F + 0.00047F;
        Grid grid;
        grid.arrange(receivers, sources, range, Simd::Best);
        std::vector<int> found(receivers.size());
        PairSummer().sweep(grid, range, terms::Count(), [&](std::size_t index, glm::vec4 sums) {
            found[index] = qRound(sums.w);
        });
        for (std::size_t index = 0; index < receivers.size(); ++index)
            QCOMPARE(found[index], countWithin(range, receivers.places[index], sources));
    }

    void aKeptListGivesTheSumsOfANewOne_data() { test::addSeeds(8); }
    void aKeptListGivesTheSumsOfANewOne()
    {
        Random random = test::randomOfRow();
        ParticleGroup group = scatter(random.between(300, 900), random);
        const float range = static_cast<float>(random.between(60, 130)) / 1000.F + 0.00047F;
        const auto sumsOf = [&](NeighbourList &list, Simd simd) {
            PairSummer summer({.threads = 2, .simd = simd});
            std::vector<glm::vec4> all;
            if (!list.update(group, range, 0.001F, summer.workers(), simd))
                return all;
            std::vector<float> values;
            summer.sweep(list, group, {}, range, terms::Count(), [&](std::size_t, glm::vec4 sums) {
                all.push_back(sums);
                values.push_back(sums.w > 0 ? 1 / sums.w : 0);
            });
            summer.sweep(list, group, values, range, terms::Grip{{1, 1, 1}, 1, 1},
                         [&](std::size_t, glm::vec4 sums, glm::vec4 further) {
                             all.insert(all.end(), {sums, further});
                         });
            return all;
        };
        for (std::size_t index = 0; index < group.size(); ++index)
            group.velocities.set(index, glm::vec3{random.between(-9, 9), random.between(-9, 9),
                                                  random.between(-9, 9)}
                                            / 9.F);
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        NeighbourList kept;
        for (int step = 0; step < 40; ++step) {
            hwy::SetSupportedTargetsForTest(targets[step % targets.size()]);
            NeighbourList fresh;
            const std::vector<glm::vec4> sums = sumsOf(kept, Simd::Best);
            QCOMPARE(sums.size(), 3 * group.size());
            QVERIFY(sums == sumsOf(fresh, Simd::Scalar));
            for (std::size_t index = 0; step == 39 && index < group.size(); ++index)
                QCOMPARE(qRound(sums[index].w), countWithin(range, group.places[index], group) - 1);
            for (std::size_t index = 0; index < group.size(); ++index)
                group.places.set(index, group.places[index] + group.velocities[index] * 0.001F);
        }
        for (std::uint32_t added = 0; added <= NeighbourList::maxNeighbours; ++added)
            group.add({});
        QVERIFY(sumsOf(kept, Simd::Best).empty());
    }

    void theTreeComesCloseToEveryPairWithFarLessWork()
    {
        Random random(Seed{1});
        ParticleGroup group = scatter(20'000, random);
        group.add({{9000, 0, 0}});
        group.add({{0, -9000, 0}});
        Tree tree;
        tree.arrange(group, group, 1e15F);
        std::vector<glm::vec3> forces(group.size());
        PairSummer().sweep(tree, 1e15F, terms::Attraction{.inverseSquare = 1, .softening = 0.05F},
                           [&](std::size_t index, glm::vec3 force) { forces[index] = force; });
        double error = 0;
        double size = 0;
        for (std::size_t index = 0; index < 200; ++index) {
            glm::dvec3 exact{};
            for (std::size_t other = 0; other < group.size(); ++other) {
                const glm::dvec3 d = group.places[other] - group.places[index];
                exact += d / std::pow(std::max(glm::length(d), 0.05), 3);
            }
            error += glm::distance(exact, glm::dvec3(forces[index]));
            size += glm::length(exact);
        }
        QVERIFY2(error / size < 0.01, qPrintable(QString::number(error / size)));
        std::vector<IndexRange> found;
        for (const IndexRange &block : tree.blocks())
            tree.findSources(block, found);
        std::size_t sources = 0;
        for (const IndexRange &range : found)
            sources += range.end - range.begin;
        QVERIFY(sources / tree.blocks().size() < group.size() / 10);
    }

    void eachLawGivesItsForce_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::newRow("'inverse_square': {'strength': 8}") << 2.0 << 0.0;
        QTest::newRow("'inverse_square': {'strength': 8, 'range': 1.9}") << 0.0 << 0.0;
        QTest::newRow("'inverse_fourth': {'strength': -8}") << -0.5 << 0.0;
        QTest::newRow("'updraught': {'strength': 8}") << 1.6 << 4.0;
        QTest::newRow("'plume': {'strength': 8}") << 0.0 << 4.0;
        QTest::newRow("'cohesion': {'strength': 8, 'range': 8}") << 6.0 << 0.0;
        QTest::newRow("'swirl': {'strength': 8}") << 0.0 << -0.8;
        QTest::newRow("'swirl': {'strength': 8, 'range': 3}") << 0.0 << -0.8;
    }

    void eachLawGivesItsForce()
    {
        QFETCH(const double, x);
        QFETCH(const double, y);
        const World world =
            roomOf(cloudScene(space
                                  + "'substeps': 1, 'types': [{'id': 'a', 'mass': 2}, {'id': "
                                    "'b'}], 'interactions': [{'on': 'a', 'from': 'b', "
                                  + QTest::currentDataTag() + "}]",
                              one("a", "'velocity': [0, 0, 1]")
                                  + one("b", "'position': [2, 0, 0], 'velocity': [0.1, 0, 0]")),
                   1);
        QVERIFY(
            glm::distance(glm::dvec3(world.state().groups[0].velocities[0]), {x / 120, y / 120, 1})
            < 1e-6);
        QVERIFY(world.state().groups[1].velocities[0] == glm::vec3(0.1, 0, 0));
    }

    void symmetricForcesCollisionsAndPressureKeepMomentum()
    {
        const World world =
            roomOf(cloudScene(space
                                  + "'types': [{'id': 'water'}, {'id': 'oil', 'collision_radius': "
                                    "0.05}, {'id': 'sand'}], 'interactions': ["
                                    "{'among': ['water', 'oil', 'sand'], 'inverse_square': "
                                    "{'strength': 1e-3}, 'cohesion': {'strength': 0.01, 'range': "
                                    "0.3}}, {'between': ['sand', 'water'], 'collision': 1}]",
                              "{'type': 'cloud', 'of': 'water', 'count': 300, 'size': [0.5, 0.5, "
                              "0.5], 'velocity': [1, 0, 0]},"
                              "{'type': 'cloud', 'of': 'oil', 'count': 200, 'size': [0.6, 0.6, "
                              "0.6], 'position': [0.7, 0.2, 0]},"
                              "{'type': 'cloud', 'of': 'sand', 'count': 100, 'size': [0.5, 0.5, "
                              "0.5], 'position': [0.3, -0.6, 0], 'velocity': [0, 1, 0]}"),
                   60);
        QVERIFY(middleOf(world.state(), 1).x > 0.75);
        QVERIFY(glm::distance(test::momentumOf(world), {300 * 0.512, 100, 0}) < 0.02);
    }

    void anOrbitHasKeplersPeriod()
    {
        // Slower than a circle needs, so that it is an ellipse.
        World world = roomOf(cloudScene(
            space
                + "'types': [{'id': 'moon'}, {'id': 'sun', 'pinned': true}], 'interactions': "
                  "[{'between': ['moon', 'sun'], 'inverse_square': {'strength': 4}}]",
            one("moon", "'position': [2, 0, 0], 'velocity': [0, 0, 1]")
                + one("sun", "'name': 'Sun'")));
        const double axis = 1 / (2 / 2.0 - 1 / 4.0);
        const double ticks = 60 * 2 * std::numbers::pi * std::sqrt(axis * axis * axis / 4);
        for (double before = 0;
             !(before < 0 && middleOf(world.state(), 0).z >= 0) && world.state().tick < 999;
             world.step())
            before = middleOf(world.state(), 0).z;
        QVERIFY2(qAbs(static_cast<double>(world.state().tick) - ticks) < 1.5,
                 qPrintable(QString::number(world.state().tick)));
        QVERIFY(qAbs(middleOf(world.state(), 0).x - 2) < 0.005);
    }

    void transformationsKeepTheCountAndLivesEnd()
    {
        World world =
            roomOf(cloudScene(space
                                  + "'types': [{'id': 'fire', 'force': [0, 0, 0], 'life': null}, "
                                    "{'id': 'water'}, {'id': 'steam', 'life': {'seconds': 1, "
                                    "'then': 'mist'}}, {'id': 'mist', 'life': {'seconds': 1}}]",
                              "{'type': 'cloud', 'of': 'fire', 'count': 200}, {'type': 'cloud', "
                              "'of': 'water', 'count': 300}"),
                   1);
        const std::vector<ParticleGroup> &groups = world.state().groups;
        const std::size_t steam = groups[2].size();
        QVERIFY(groups[0].size() < 180 && groups[1].size() < 280);
        for (; world.state().tick < 119; world.step()) {
            QCOMPARE(world.state().count(), 500U);
            QCOMPARE(groups[3].size() >= steam, world.state().tick >= 60);
        }
        world.step();
        QCOMPARE(world.state().count(), 500 - steam);
    }

    void collidersStopTurnAndHold()
    {
        const auto after = [](const QByteArray &collider, int ticks) {
            return middleOf(roomOf(cloudScene("'walls': 'none', 'types': [{'id': 'a'}]",
                                              one("a", "'position': [0, 1, 0]")
                                                  + "{'type': 'collider', " + collider + '}'),
                                   ticks)
                                .state(),
                            0);
        };
        QVERIFY(qAbs(after("'size': [1, 0.6, 1]", 60).y - 0.35) < 1e-4);
        QVERIFY(qAbs(after("'shape': 'sphere', 'diameter': 0.4", 60).y - 0.25) < 1e-4);
        QVERIFY(qAbs(after("'shape': 'sphere', 'diameter': 4, 'container': true", 90).y + 1.95)
                < 1e-4);
        QVERIFY(qAbs(after("'size': [1, 0.6, 1], 'container': true", 60).y - 0.35) < 1e-4);
        // A slope of 30° holds with a friction above its tangent, and no less.
        QVERIFY(qAbs(after("'shape': 'plane', 'pitch': 30, 'friction': 0.6", 120).x) < 0.02);
        QVERIFY(after("'shape': 'plane', 'pitch': 30, 'friction': 0.5", 120).x < -0.5);
        QVERIFY(after("'shape': 'plane', 'bounce': 1", 53).y > 0.95);
    }

    void anEmitterKeepsItsRateAndALiquidOneDoesNotSpit()
    {
        QCOMPARE(
            roomOf(cloudScene("'types': [{'id': 'a'}]",
                              "{'type': 'emitter', 'of': 'a', 'rate': 45, 'start': 10, 'end': 70}"),
                   90)
                .state()
                .count(),
            45U);
        const World world = roomOf(cloudScene(space + "'types': [{'id': 'water'}]",
                                              "{'type': 'emitter', 'of': 'water', 'rate': 2000, "
                                              "'size': [0.3, 0.3, 0.3], 'velocity': [2, 0, 0]}"),
                                   60);
        const Bounds stream = boundsOf(world.state().groups[0], Simd::Best);
        QVERIFY2(world.state().count() > 200 && stream.extent().y < 0.8,
                 qPrintable(QString("%1 %2").arg(world.state().count()).arg(stream.extent().y)));
    }

    void aLiquidCloudLeavesOutWhatIsInAWall()
    {
        const World world = roomOf(cloudScene("'gravity': 0, 'types': [{'id': 'water'}]",
                                              "{'type': 'cloud', 'of': 'water', 'count': 1000, "
                                              "'size': [0.8, 0.8, 0.8], 'position': [0, 0, 1.5]}"),
                                   5);
        QCOMPARE(world.state().count(), 500U);
        QVERIFY(world.state().kineticEnergy(world.setup()) < 5);
    }

    void aDamBreakFollowsMartinAndMoyce()
    {
        // A metre wide, two high, and twelve particles across.
        World world = roomOf(cloudScene(
            "'room': [8, 3, 0.3334], 'types': [{'id': 'water', 'collision_radius': 0.041667}]",
            "{'type': 'cloud', 'of': 'water', 'count': 1152, 'size': [1, 2, 0.3333], 'position': "
            "[-3.5, -0.5, 0]}"));
        for (const auto &[time, front] : {std::pair(0.832, 1.217),
                                          {1.219, 1.474},
                                          {1.997, 2.292},
                                          {2.547, 2.995},
                                          {3.345, 4.134},
                                          {4.034, 4.944},
                                          {5.091, 6.98}}) {
            while (world.state().tick < qRound(60 * time / std::sqrt(2 * 9.81)))
                world.step();
            const double reached = boundsOf(world.state().groups[0], Simd::Best).high.x + 4.04;
            QVERIFY2(qAbs(reached / front - 1) < 0.15,
                     qPrintable(QString("%1 at %2").arg(reached).arg(time)));
        }
    }

    void aLiquidKeepsItsVolumeAndALighterOneFloats()
    {
        const World world = roomOf(
            cloudScene("'room': [0.96, 2.4, 0.32], 'types': [{'id': 'water'}, {'id': 'oil'}, "
                       "{'id': 'unused', 'mass': 1e-4, 'liquid': {}}]",
                       "{'type': 'cloud', 'of': 'water', 'count': 288, 'size': [0.48, 0.96, 0.32], "
                       "'position': [-0.24, -0.5, 0]},"
                       "{'type': 'cloud', 'of': 'oil', 'count': 288, 'size': [0.48, 0.96, 0.32], "
                       "'position': [0.24, -0.5, 0]}"),
            500);
        const double water = middleOf(world.state(), 0).y + 1.2;
        const double oil = middleOf(world.state(), 1).y + 1.2;
        QVERIFY2(oil > water + 0.3 && qAbs((water + oil) / 0.96 - 1) < 0.08,
                 qPrintable(QString("%1 %2").arg(water).arg(oil)));
    }

    void absurdScenesStayFiniteAndSayWhy()
    {
        const World world = roomOf(
            cloudScene(
                "'softening': 0.0005, 'substeps': 1, 'walls': 'none', 'types': [{'id': 'a', "
                "'mass': 1e-9, 'liquid': {}}], 'interactions': [{'among': ['a'], 'collision': 1,"
                "'inverse_fourth': {'strength': -1e15}, 'inverse_square': {'strength': 1e15, "
                "'range': 1}, 'swirl': {'strength': 1e15}}]",
                "{'type': 'cloud', 'of': 'a', 'count': 30000, 'size': [0, 0, 0]}, {'type': "
                "'cloud', 'of': 'a', 'count': 50, 'size': [0.01, 0.01, 0.01]}"),
            4);
        QVERIFY(std::isfinite(world.state().kineticEnergy(world.setup()))
                && glm::length(middleOf(world.state(), 0)) < 10);
        const QString warnings = CloudSnapshot(world.setup(), world.state()).warnings().join(' ');
        QVERIFY(warnings.contains("top speed, first at tick 1")
                && warnings.contains("too crowded"));
    }

    void aMillionIsTheMostAndAtRestTheyAreLeftAlone()
    {
        const World world = roomOf(cloudScene(space + "'types': [{'id': 'a'}]",
                                              "{'type': 'cloud', 'of': 'a', 'count': 999999}, "
                                              "{'type': 'cloud', 'of': 'a', 'count': 2}"),
                                   1);
        QCOMPARE(world.state().count(), 1'000'000U);
        QCOMPARE(world.awakeShare(), 0);
        QVERIFY(world.state().limitsReached[static_cast<int>(Limit::Count)] == 0);
    }

    void anyRunIsTheSameHoweverItIsDone_data() { test::addSeeds(3); }
    void anyRunIsTheSameHoweverItIsDone()
    {
        Random random = test::randomOfRow();
        const Scene scene = test::busyClouds(random, 2100);
        const World half = roomOf(scene, 4, {.threads = 2});
        World resumed(half.setup(), half.state());
        for (int tick = 0; tick < 4; ++tick)
            resumed.step();
        QCOMPARE(roomOf(scene, 8, {.threads = 1}).state().hash(), resumed.state().hash());
        QCOMPARE(roomOf(scene, 8, {3, Simd::Scalar}).state().hash(), resumed.state().hash());
    }
};

SILT_TEST_SUITE(ParticlesTest)
#include "tst_particles.moc"
