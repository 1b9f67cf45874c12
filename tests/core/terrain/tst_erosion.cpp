#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QTest>

using namespace silt;
using namespace silt::terrain;
using test::advance, test::centimetresAt, test::faultOf, test::litresIn, test::siteOf,
    test::snapshotOf, test::spansAt, test::terrainScene;

class ErosionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTowerComesToRestAtItsMaterialsAngle_data()
    {
        QTest::addColumn<double>("degrees");
        for (const auto &[id, degrees] : {std::pair("sand", 30.0),
                                          {"wet-sand", 45},
                                          {"gravel", 45},
                                          {"soil", 40},
                                          {"mud", 63},
                                          {"snow", 70}})
            QTest::newRow(id) << degrees;
    }

    void aTowerComesToRestAtItsMaterialsAngle()
    {
        QFETCH(const double, degrees);
        World world = siteOf(terrainScene({61, 61},
                                          "{'material': '" + QByteArray(QTest::currentDataTag())
                                              + "', 'top': 0.9, 'area': [0.27, 0.27, 0.34, 0.34]}",
                                          ""));
        do
            world.step();
        while (world.movingColumns() > 0 && world.tick() < 3000);
        world.step();
        QCOMPARE(world.awakeShare(), 0);
        QCOMPARE(faultOf(world), "");
        const TerrainSnapshot end = snapshotOf(world);
        const double slope = (centimetresAt(end, {33, 30}) - centimetresAt(end, {39, 30})) / 6;
        QVERIFY2(qAbs(qRadiansToDegrees(std::atan(slope)) - degrees) < 2.5,
                 qPrintable(QString::number(slope)));
        QCOMPARE(centimetresAt(end, {30, 24}), centimetresAt(end, {36, 30}));
    }

    void aRockRoofStaysUpAndSandWithoutOneFalls()
    {
        World world = siteOf(terrainScene({20, 20},
                                          "{'material': 'rock', 'bottom': 0.1, 'top': 0.12}, "
                                          "{'material': 'sand', 'bottom': 0.62, 'top': 0.65}",
                                          ""));
        // Half a metre takes 0.32 s.
        advance(world, 17);
        QCOMPARE(world.state().clods.size(), 400U);
        QCOMPARE(faultOf(world), "");
        advance(world, 3);
        QCOMPARE(spansAt(snapshotOf(world), {9, 9}), "rock 10-12, sand 12-15");
    }

    void sandRunsIntoATunnelAtItsLevel()
    {
        World world = siteOf(terrainScene(
            {60, 4},
            "{'material': 'sand', 'top': 0.3, 'area': [0, 0, 0.2, 0.04]}, {'material': 'rock', "
            "'bottom': 0.1, 'top': 0.4, 'area': [0.2, 0, 0.6, 0.04]}",
            ""));
        advance(world, 600);
        const TerrainSnapshot end = snapshotOf(world);
        QCOMPARE(spansAt(end, {29, 2}), "sand 0-4, rock 10-40");
        QCOMPARE(spansAt(end, {50, 2}), "rock 10-40");
    }

    void sandSlidesOffALedgeAndLandsBelowIt()
    {
        World world = siteOf(terrainScene(
            {60, 4},
            "{'material': 'rock', 'bottom': 0.3, 'top': 0.32, 'area': [0, 0, 0.2, 0.04]}, "
            "{'material': 'sand', 'bottom': 0.32, 'top': 0.52, 'area': [0, 0, 0.2, 0.04]}",
            ""));
        advance(world, 600);
        const TerrainSnapshot end = snapshotOf(world);
        QCOMPARE(faultOf(world), "");
        QVERIFY(spansAt(end, {15, 2}).startsWith("sand 0-"));
        QVERIFY(qAbs(centimetresAt(end, {0, 2}) - 43) < 1);
    }

    void mixingMaterialsLeavesFewSpans()
    {
        World world = siteOf(terrainScene({8, 8}, "", ""));
        const ColumnPoint spot{{4, 4}, highest / 2};
        for (int round = 0; round < 3000; ++round) {
            world.apply({Dab::Action::Pour, spot, spot, 200, columnWidth / 100,
                         static_cast<MaterialId>(round % 16 < 5 ? round % 16 : 5)});
            world.step();
        }
        const TerrainSnapshot end = snapshotOf(world);
        QVERIFY(centimetresAt(end, {4, 4}) > 25);
        QVERIFY2(spansAt(end, {4, 4}).count(',') < 60, qPrintable(spansAt(end, {4, 4})));
    }

    void aCliffOfManyStrataCollapsesIntoFewSpans()
    {
        QByteArrayList strata;
        for (int top = 10; const char *id : {"sand", "soil", "gravel", "mud", "snow"})
            strata.prepend(QString("{'material': '%1', 'top': %2, 'area': [0, 0, 0.2, 0.04]}")
                               .arg(id)
                               .arg(0.2 * (top += 2) - 2)
                               .toUtf8());
        World world = siteOf(terrainScene({40, 4}, strata.join(','), ""));
        advance(world, 40);
        QVERIFY2(spansAt(snapshotOf(world), {22, 2}).count(',') < 40,
                 qPrintable(spansAt(snapshotOf(world), {22, 2})));
    }

    void clodsBeyondTheLimitLandAtOnce()
    {
        World world = siteOf(terrainScene({512, 512}, "", ""));
        for (int count = 0; count < 6; ++count)
            world.apply({Dab::Action::Pour, {{256, 256}}, {{256, 256}}, 256, columnWidth});
        QCOMPARE(world.state().clods.size(), maxClods);
        QCOMPARE(faultOf(world), "");
    }

    void onlyWhatMovesIsAwake()
    {
        World world = siteOf(terrainScene({512, 512},
                                          "{'material': 'sand', 'top': 0.1}, {'material': 'sand', "
                                          "'top': 0.3, 'area': [1, 1, 1.04, 1.04]}",
                                          ""));
        advance(world, 5);
        QVERIFY(world.awakeShare() > 0 && world.awakeShare() < 0.01);
        QVERIFY(world.movingColumns() > 16 && world.movingColumns() < 600);
    }

    void aColumnThatPassesOnAllThatItGetsStaysAwake()
    {
        // Sand runs down equal steps, along a bent channel in rock.
        const std::vector<Point> channel{{4, 4}, {5, 5}, {6, 6}, {7, 5}, {8, 4}};
        const Size size{10, 8};
        QStringList strata;
        Box{{}, size}.forEach([&](Point place) {
            const auto step = static_cast<int>(std::ranges::find(channel, place) - channel.begin());
            const bool isSand = step < std::ssize(channel);
            strata << QString("{'area': [%1, %2, %3, %4], 'material': '%5', 'top': %6}")
                          .arg(place.x / 100.0)
                          .arg(place.y / 100.0)
                          .arg((place.x + 1) / 100.0)
                          .arg((place.y + 1) / 100.0)
                          .arg(isSand ? "sand" : "rock")
                          .arg(isSand ? 0.2 - 0.0125 * step : 0.3);
        });
        const Scene scene = terrainScene(size, strata.join(',').toUtf8(), "");
        World sleeping = siteOf(scene);
        World awake = siteOf(scene, {.sleep = Sleep::Off});
        sleeping.step();
        awake.step();
        QCOMPARE(sleeping.state().hash(), awake.state().hash());
    }

    void anyRunIsSoundAndTheSameHoweverItIsDone_data() { test::addSeeds(8); }
    void anyRunIsSoundAndTheSameHoweverItIsDone()
    {
        Random random = test::randomOfRow();
        const Scene scene = test::busyTerrain(random);
        World plain = siteOf(scene, {.threads = 1});
        World other = siteOf(scene, {3, Simd::Scalar, Sleep::Off});
        for (int tick = 0; tick < 18; ++tick) {
            plain.step();
            QCOMPARE(faultOf(plain), "");
        }
        World resumed(plain.setup(), plain.state());
        advance(plain, 22);
        advance(resumed, 22);
        advance(other, 40);
        QCOMPARE(faultOf(plain), "");
        QCOMPARE(other.state().hash(), plain.state().hash());
        QCOMPARE(resumed.state().hash(), plain.state().hash());
    }
};

SILT_TEST_SUITE(ErosionTest)
#include "tst_erosion.moc"
