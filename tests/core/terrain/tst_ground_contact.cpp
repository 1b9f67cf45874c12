#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include "core/mesh/solids.h"
#include "core/terrain/design/terrain_layer.h"

#include <QTest>

using namespace silt;
using namespace silt::terrain;
using test::advance, test::centimetresAt, test::litresIn, test::siteOf, test::snapshotOf,
    test::terrainScene;

namespace {

QByteArray going(const QByteArray &object, const QByteArray &from, const QByteArray &to,
                 int ticks = 60)
{
    return '{' + object + ", 'keys': [{'tick': 0, 'position': [" + from
           + "]}, {'tick': " + QByteArray::number(ticks) + ", 'position': [" + to + "]}]}";
}

glm::dvec3 placeOf(World &world, std::size_t object = 0)
{
    return world.state().liveObjects[object].pose.position;
}

/// Sand that rises along X by 1 in 5, from 10 cm.
World onSlope(const QByteArray &object)
{
    const WorldSetup setup = siteOf(terrainScene({160, 80}, "", object)).setup();
    return {setup,
            State::atStart(
                setup, generateColumns(setup.size, [](Point place, ColumnBuilder &column) {
                    column.put({0, 10 * columnWidth + place.x * columnWidth / 5, MaterialId{}});
                }))};
}

/// Returns the force on an upright plate as it starts to cut through level ground.
double forceOnPlate(const QByteArray &material, double depth, float width, double tilt = 0)
{
    const Scene scene =
        terrainScene({140, 100}, "{'material': '" + material + "', 'top': 0.4}", "");
    WorldSetup setup = siteOf(scene).setup();
    const auto plate = std::make_shared<Shape>(
        "plate", solids::placed(solids::box({0.018F, 0.6F, width - 0.002F}), {{0, 0.3, 0}}));
    const Pose pose{{0.6, 0.4 - depth, 0.5}, {0, 0, tilt}};
    setup.objects.list = {{.shape = plate, .keys = {{0, pose}}}};
    State state = State::atStart(setup, TerrainSnapshot::of(*scene.world()).state.tiles);
    state.liveObjects[0].isPlaced = true;
    state.liveObjects[0].lastMove = {0.001, 0, 0};
    return TerrainSnapshot(setup, state).measure(Quantity::Force, {{}, {9, 9, 9}}, {}).value;
}

} // namespace

class GroundContactTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWheelKeepsItsDepthUpASlope()
    {
        World world = onSlope("{'shape': 'wheel', 'scale': 0.6, 'follows_ground': true, 'keys': "
                              "[{'tick': 0, 'position': [0.3, 0.29, 0.4]}, "
                              "{'tick': 120, 'position': [1.3, 0.29, 0.4], 'pitch': -400}]}");
        const auto clearance = [&] { return placeOf(world).y - placeOf(world).x / 5; };
        const double atFirst = clearance();
        for (int tick = 0; tick < 120; ++tick) {
            world.step();
            QVERIFY(qAbs(clearance() - atFirst) < 0.004);
        }
        for (const int x : {50, 80, 105})
            QVERIFY(qAbs(10 + x / 5.0 - centimetresAt(snapshotOf(world), {x, 40}) - 1.2) < 1);
    }

    void aFootLeansWithTheSlopeAndStaysStillWhilePlanted()
    {
        World world = onSlope("{'shape': 'foot', 'follows_ground': true, 'keys': [{'tick': 0, "
                              "'position': [0.5, 0.22, 0.4], 'yaw': 45}, "
                              "{'tick': 10, 'position': [0.5, 0.18, 0.4], 'yaw': 45}]}");
        advance(world, 10);
        const Pose planted = world.state().liveObjects[0].pose;
        QVERIFY(glm::distance(planted.rotation()[1], glm::normalize(glm::dvec3(-0.2, 1, 0)))
                < 0.01);
        advance(world, 60);
        QVERIFY(world.state().liveObjects[0].pose == planted);
    }

    void rockStopsAnObjectWhichThenSleeps()
    {
        World world = siteOf(
            terrainScene({100, 40}, "{'material': 'rock', 'top': 0.5, 'area': [0.6, 0, 0.62, 0.4]}",
                         going("'shape': 'ball'", "0.2, 0.2, 0.2", "0.9, 0.2, 0.2", 3)));
        advance(world, 20);
        QVERIFY(glm::distance(placeOf(world), {0.485, 0.2, 0.2}) < 0.012);
        QVERIFY(snapshotOf(world).warnings().join(' ').contains("Rock or another object"));
        QCOMPARE(world.awakeShare(), 0);
    }

    void anObjectSlidesOverRockAndAlongAWall()
    {
        World world =
            siteOf(terrainScene({100, 60},
                                "{'material': 'rock', 'top': 0.1}, {'material': 'rock', 'top': "
                                "0.5, 'area': [0, 0.4, 1, 0.6]}",
                                going("'shape': 'ball'", "0.2, 0.3, 0.2", "0.8, 0.1, 0.5")));
        advance(world, 90);
        QVERIFY2(glm::distance(placeOf(world), {0.8, 0.21, 0.285}) < 0.02,
                 qPrintable(QString("%1 %2 %3")
                                .arg(placeOf(world).x)
                                .arg(placeOf(world).y)
                                .arg(placeOf(world).z)));
    }

    void anObjectThatStartsInRockGetsOut()
    {
        World world =
            siteOf(terrainScene({40, 40}, "{'material': 'rock', 'top': 0.2}",
                                going("'shape': 'ball'", "0.2, 0.2, 0.2", "0.2, 0.5, 0.2")));
        advance(world, 60);
        QCOMPARE(placeOf(world).y, 0.5);
        QVERIFY(snapshotOf(world).warnings().isEmpty());
    }

    void objectsStopEachOther()
    {
        World world =
            siteOf(terrainScene({120, 40}, "",
                                going("'shape': 'ball'", "0.2, 0.2, 0.2", "1, 0.2, 0.2", 2) + ','
                                    + going("'shape': 'ball'", "1, 0.2, 0.2", "0.2, 0.2, 0.2", 2)));
        advance(world, 10);
        QVERIFY(qAbs(placeOf(world, 1).x - placeOf(world, 0).x - 0.23) < 0.015);
    }

    void sandLeavesATippedSpadeAtOnce()
    {
        World world = siteOf(
            terrainScene({100, 60},
                         "{'material': 'wet-sand', 'bottom': 0.52, 'top': 0.56, 'area': [0.42, "
                         "0.24, 0.58, 0.36]}",
                         "{'shape': 'spade', 'keys': [{'tick': 30, 'position': [0.5, 0.5, 0.3]}, "
                         "{'tick': 40, 'position': [0.5, 0.5, 0.3], 'pitch': -65}]}"));
        const auto carried = [&] { return litresIn(snapshotOf(world), {{}, {100, 60}}, 30); };
        advance(world, 30);
        QVERIFY(carried() > 0.7);
        advance(world, 30);
        QVERIFY2(carried() < 0.002, qPrintable(QString::number(carried())));
    }

    void theForceOnABladeIsCoulombs()
    {
        // For 30° of friction within and 20° on an upright wall, the passive coefficient is 6.105.
        const double expected = 0.5 * 1600 * 9.81 * 0.1 * 0.1 * 6.105 * cosine(20) * 0.3;
        const double force = forceOnPlate("sand", 0.1, 0.3F);
        QVERIFY2(qAbs(force / expected - 1) < 0.02,
                 qPrintable(QString("%1, not %2").arg(force).arg(expected)));
        QVERIFY(qAbs(forceOnPlate("sand", 0.2, 0.3F) / force - 4) < 0.05);
        QVERIFY(qAbs(forceOnPlate("sand", 0.1, 0.6F) / force - 2) < 0.05);
        QVERIFY(forceOnPlate("sand", 0.1, 0.3F, 45) < 0.6 * force);
        QVERIFY(forceOnPlate("soil", 0.1, 0.3F) > 3 * force);
        QCOMPARE(forceOnPlate("sand", -0.05, 0.3F), 0);
    }

    void theForceGrowsWithTheHeapAndEndsWithTheMove()
    {
        World world =
            siteOf(terrainScene({160, 100}, "{'material': 'sand', 'top': 0.2}",
                                going("'shape': 'blade'", "0.2, 0.15, 0.5", "1, 0.15, 0.5", 160)));
        const auto forceAfter = [&](int ticks) {
            advance(world, ticks);
            return snapshotOf(world).measure(Quantity::Force, {{}, {9, 9, 9}}, {}).value;
        };
        const double early = forceAfter(10);
        const double late = forceAfter(140);
        QVERIFY2(early > 30 && late > 2 * early, qPrintable(QString("%1 %2").arg(early).arg(late)));
        QVERIFY(forceAfter(20) < late / 5);
    }
};

SILT_TEST_SUITE(GroundContactTest)
#include "tst_ground_contact.moc"
