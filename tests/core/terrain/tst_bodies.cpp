#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QTest>

using namespace silt;
using namespace silt::terrain;
using test::advance, test::centimetresAt, test::faultOf, test::litresIn, test::siteOf,
    test::snapshotOf, test::spansAt, test::terrainScene;

namespace {

/// Ten centimetres deep.
World bedWith(Size size, const QByteArray &material, const QByteArray &objects)
{
    return siteOf(terrainScene(size, "{'material': '" + material + "', 'top': 0.1}", objects));
}

double highestIn(const Snapshot &world, const Box &area)
{
    double top = 0;
    area.forEach([&](Point place) { top = std::max(top, centimetresAt(world, place)); });
    return top;
}

} // namespace

class BodiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPressRaisesARimOfWhatDoesNotCompact_data()
    {
        QTest::addColumn<double>("compaction");
        QTest::newRow("gravel") << 0.05;
        QTest::newRow("mud") << 0.59;
        QTest::newRow("snow") << 1.0;
    }

    void aPressRaisesARimOfWhatDoesNotCompact()
    {
        QFETCH(const double, compaction);
        World world = bedWith(
            {60, 60}, QTest::currentDataTag(),
            "{'shape': 'ball', 'keys': [{'tick': 0, 'position': [0.3, 0.22, 0.3]}, {'tick': 20, "
            "'position': [0.3, 0.18, 0.3]}, {'tick': 40, 'position': [0.3, 0.4, 0.3]}]}");
        advance(world, 60);
        const TerrainSnapshot end = snapshotOf(world);
        const Box all{{}, {60, 60}};
        QCOMPARE(faultOf(world), "");
        QVERIFY(qAbs(centimetresAt(end, {30, 30}) - 7) < 0.05);
        const double packed = 36 - litresIn(end, all);
        const double rim = litresIn(end, all, 10);
        QVERIFY2(qAbs(packed / (packed + rim) - compaction) < 0.1,
                 qPrintable(QString("%1 %2").arg(packed).arg(rim)));
        QVERIFY(qAbs(litresIn(end, {{}, {30, 60}}, 10) - rim / 2) <= rim / 50);
        QCOMPARE(centimetresAt(end, {30, 50}), 10);
    }

    void aBladeLeavesACleanTrackAndAWedgeAhead()
    {
        World world = bedWith({160, 90}, "sand",
                              "{'shape': 'blade', 'keys': [{'tick': 0, 'position': [0.1, 0.08, "
                              "0.45]}, {'tick': 120, 'position': [1, 0.08, 0.45]}]}");
        advance(world, 120);
        const TerrainSnapshot end = snapshotOf(world);
        QVERIFY(highestIn(end, Box::between({20, 30}, {90, 60})) < 8.05);
        QVERIFY(centimetresAt(end, {103, 45}) > 16);
        QVERIFY(centimetresAt(end, {103, 45}) - centimetresAt(end, {113, 45}) < 7);
    }

    void aBallShedsToBothSides()
    {
        World world = bedWith({160, 70}, "sand",
                              "{'shape': 'ball', 'keys': [{'tick': 0, 'position': [0.15, 0.17, "
                              "0.35]}, {'tick': 120, 'position': [1.3, 0.17, 0.35]}]}");
        advance(world, 120);
        const TerrainSnapshot end = snapshotOf(world);
        QVERIFY(centimetresAt(end, {80, 35}) < 6.5);
        QVERIFY(highestIn(end, Box::between({80, 0}, {81, 35})) > 11.5
                && highestIn(end, Box::between({80, 35}, {81, 70})) > 11.5);
        QVERIFY(highestIn(end, {{}, {160, 70}}) < 18);
    }

    void aFastObjectSkipsNoGround()
    {
        World world = siteOf(
            terrainScene({200, 40}, "{'material': 'snow', 'top': 0.1, 'area': [0.5, 0, 1.5, 0.4]}",
                         "{'shape': 'ball', 'scale': 0.5, 'keys': [{'tick': 1, 'position': [0.1, "
                         "0.13, 0.2]}, {'tick': 2, 'position': [1.9, 0.13, 0.2]}]}"));
        advance(world, 2);
        QVERIFY(highestIn(snapshotOf(world), Box::between({55, 20}, {145, 21})) < 8.5);
    }

    void aBucketCarriesItsLoadAndPoursIt()
    {
        World world = siteOf(terrainScene(
            {160, 60},
            "{'material': 'sand', 'bottom': 0.1, 'top': 0.2, 'area': [0.25, 0.25, 0.35, 0.35]}",
            "{'shape': 'bucket', 'keys': [{'tick': 40, 'position': [0.3, 0.02, 0.3]}, {'tick': 60, "
            "'position': [0.3, 0.5, 0.3]},"
            "{'tick': 100, 'position': [1, 0.5, 0.3], 'yaw': 0}, {'tick': 180, 'position': [1, "
            "0.5, 0.3], 'pitch': -170}]}"));
        advance(world, 100);
        QVERIFY(qAbs(litresIn(snapshotOf(world), Box::between({85, 15}, {115, 45}), 50) - 1)
                < 0.001);
        advance(world, 160);
        QCOMPARE(faultOf(world), "");
        const Box far = Box::between({80, 0}, {160, 60});
        QVERIFY(litresIn(snapshotOf(world), far) - litresIn(snapshotOf(world), far, 20) > 0.95);
    }

    void theSpadeOfTheExampleFillsTheBucket()
    {
        World world =
            siteOf(loadScene(SILT_SOURCE_DIR "/resources/examples/spade-and-bucket", allKinds()));
        advance(world, 190);
        QVERIFY(litresIn(snapshotOf(world), Box::between({142, 54}, {164, 76}), 25.8) > 2);
        QVERIFY(centimetresAt(snapshotOf(world), {88, 65}) < 22);
    }

    void aSpoutPoursAtItsRateUntilItsTick()
    {
        World world = bedWith({40, 40}, "rock",
                              "{'shape': 'funnel', 'position': [0.2, 0.4, 0.2], 'pours': "
                              "{'material': 'gravel', 'litres_a_second': 2, 'until': 30}}");
        advance(world, 70);
        QVERIFY(qAbs(litresIn(snapshotOf(world), {{}, {40, 40}}, 10) - 1) < 0.001);
    }

    void aTrickleAddsUpToItsRate()
    {
        World world = bedWith({40, 40}, "rock",
                              "{'shape': 'funnel', 'position': [0.2, 0.11, 0.2], 'pours': "
                              "{'material': 'mud', 'litres_a_second': 1e-5}},"
                              "{'shape': 'funnel', 'position': [0.1, 0.11, 0.1], 'pours': "
                              "{'material': 'mud', 'litres_a_second': 0}}");
        advance(world, 600);
        QVERIFY(qAbs(litresIn(snapshotOf(world), {{}, {40, 40}}, 10) / 1e-4 - 1) < 0.01);
    }

    void removingAnObjectLeavesItsNamesakeInPlace()
    {
        World world = bedWith({160, 40}, "sand",
                              "{'shape': 'ball', 'position': [0.2, 0.17, 0.2]}, {'shape': 'ball', "
                              "'position': [1.4, 0.17, 0.2]}");
        advance(world, 2);
        world.reconfigure(ObjectLayer{{world.setup().objects.list[1]}});
        advance(world, 2);
        QCOMPARE(centimetresAt(snapshotOf(world), {80, 20}), 10);
    }

    void aPathGoesThroughItsKeysAndOnWithEachLap()
    {
        const SceneObject object{.keys = {{10, {{0, 0, 0}}}, {20, {{1, 2, 0}}}, {30, {{3, 0, 0}}}},
                                 .laps = 2};
        QVERIFY(object.poseAt(0) == Pose());
        QVERIFY(object.poseAt(20) == (Pose{{1, 2, 0}}));
        QVERIFY(object.poseAt(40) == (Pose{{4, 2, 0}}));
        QVERIFY(object.poseAt(999) == (Pose{{6, 0, 0}}));
        for (Tick tick = 0; tick < 60; ++tick)
            QVERIFY(object.poseAt(tick).position.y >= 0 && object.poseAt(tick).position.y <= 2);
    }

    void anObjectThatWouldTakeTooLongLagsAndIsReported()
    {
        const auto afterATick = [](double scale) {
            const double dipping = 0.11 * scale + 0.05;
            World world = bedWith({200, 200}, "sand",
                                  QString("{'shape': 'ball', 'scale': %1, 'keys': ["
                                          "{'tick': 0, 'position': [0.5, %2, 1]}, "
                                          "{'tick': 1, 'position': [1.5, %2, 1]}]}")
                                      .arg(scale)
                                      .arg(dipping)
                                      .toUtf8());
            world.step();
            return snapshotOf(world);
        };
        QCOMPARE(afterATick(1).state.liveObjects[0].pose.position.x, 1.5);
        QCOMPARE(afterATick(1).warnings(), QStringList());
        const TerrainSnapshot huge = afterATick(100);
        const double reached = huge.state.liveObjects[0].pose.position.x;
        QVERIFY2(reached > 0.5 && reached < 1.2, QByteArray::number(reached));
        QVERIFY(huge.warnings().value(0).endsWith("first at tick 1."));
    }
};

SILT_TEST_SUITE(BodiesTest)
#include "tst_bodies.moc"
