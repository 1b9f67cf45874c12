#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "core/terrain/design/terrain_edit.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QTemporaryDir>
#include <QTest>

using namespace silt;
using namespace silt::terrain;
using test::advance, test::centimetresAt, test::faultOf, test::litresIn, test::siteOf,
    test::snapshotOf, test::terrainScene;

namespace {

Scene landOf(Size size, const QByteArray &landform, const QByteArray &weather = {})
{
    return terrainScene(size, "'weather': {" + weather
                                  + "}, 'layers': [{'name': 'Land', 'landform': {" + landform
                                  + "}}]");
}

/// Returns the mean step from each column of an area to the next along X.
double roughnessOf(const Snapshot &world, const Box &area)
{
    double sum = 0;
    area.forEach([&](Point at) {
        sum += std::abs(centimetresAt(world, at + Point{1, 0}) - centimetresAt(world, at));
    });
    return sum / static_cast<double>(area.size.area());
}

} // namespace

class WeatherTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLandformHasItsHeightAndGoesByItsSeed_data()
    {
        QTest::addColumn<QByteArray>("form");
        for (const char *form : {"dunes", "hills", "canyon", "beach", "hillside"})
            QTest::newRow(form) << QByteArray(form);
    }

    void aLandformHasItsHeightAndGoesByItsSeed()
    {
        QFETCH(const QByteArray, form);
        const auto groundOf = [&](const QByteArray &seed) {
            return landOf({96, 96}, "'form': '" + form + "', 'height': 0.08, 'seed': " + seed)
                .world();
        };
        const SnapshotPointer ground = groundOf("1");
        QCOMPARE(groundOf("1")->hash(), ground->hash());
        QVERIFY(groundOf("2")->hash() != ground->hash());
        std::vector<double> heights;
        Box{{}, {96, 96}}.forEach([&](Point at) { heights.push_back(centimetresAt(*ground, at)); });
        const auto [lowest, topmost] = std::ranges::minmax(heights);
        QVERIFY2(lowest > 0 && qAbs((topmost - lowest) / 8 - 1) < 0.25,
                 qPrintable(QString::number(topmost - lowest)));
    }

    void rainCutsChannelsAndLeavesTheSoilOnThePlain()
    {
        World world = siteOf(landOf({96, 128}, "'form': 'hillside', 'height': 0.28, 'width': 9",
                                    "'rain': 1, 'until': 300"));
        const TerrainSnapshot before = snapshotOf(world);
        advance(world, 400);
        const TerrainSnapshot after = snapshotOf(world);
        const Box slope{{0, 35}, {95, 20}};
        const Box foot{{0, 90}, {95, 20}};
        QVERIFY(roughnessOf(after, slope) > 5 * roughnessOf(before, slope));
        QVERIFY(roughnessOf(after, foot) < roughnessOf(after, slope) / 3);
        QVERIFY(litresIn(after, slope) < litresIn(before, slope) - 0.5
                && litresIn(after, foot) > litresIn(before, foot) + 0.5);
        QCOMPARE(after.amounts(), before.amounts());
        QCOMPARE(world.awakeShare(), 0);
    }

    void windBuildsDunesWithSteepLeeSides_data()
    {
        QTest::addColumn<int>("direction");
        QTest::newRow("along X") << 0;
        QTest::newRow("against X") << 170;
    }

    void windBuildsDunesWithSteepLeeSides()
    {
        QFETCH(const int, direction);
        World world = siteOf(landOf({128, 32}, "'form': 'level', 'height': 0.08",
                                    "'wind': 0.7, 'direction': " + QByteArray::number(direction)));
        const Amounts before = snapshotOf(world).amounts();
        advance(world, 500);
        const TerrainSnapshot after = snapshotOf(world);
        std::vector<double> rises;
        Box{{}, {127, 32}}.forEach([&](Point at) {
            rises.push_back((centimetresAt(after, at + Point{1, 0}) - centimetresAt(after, at))
                            * (direction == 0 ? 1 : -1));
        });
        std::ranges::sort(rises);
        const double lee = -rises[rises.size() / 20];
        const double back = rises[rises.size() * 4 / 5];
        QVERIFY2(lee > 0.5 && back > 0.1 && back < 0.35,
                 qPrintable(QString("%1 %2").arg(lee).arg(back)));
        QCOMPARE(after.amounts(), before);
    }

    void windLeavesGravelAlone()
    {
        World world =
            siteOf(landOf({40, 20}, "'form': 'level', 'material': 'gravel'", "'wind': 1"));
        advance(world, 5);
        QCOMPARE(world.movingColumns(), 0);
    }

    void brushesOfWeatherOnlyMoveMatter()
    {
        const Scene scene = landOf({200, 96}, "'form': 'hillside', 'material': 'sand'");
        for (const Dab::Action action : {Dab::Action::Rain, Dab::Action::Wind}) {
            const Dab dab{action, {{20, 30}}, {{24, 30}}, 12, 4 * columnWidth};
            Design design = scene.design;
            design.layers.push_back(
                {"Weathered",
                 design.setup->edited(design.setup->emptyLayer(),
                                      TerrainEdit(Sculpting{dab, {design.layers[0].content}}))});
            World live = siteOf(scene);
            live.apply(dab);
            QVERIFY(design.compose()->hash() != scene.world()->hash());
            QCOMPARE(design.compose()->amounts(), scene.world()->amounts());
            QCOMPARE(snapshotOf(live).hash(), design.compose()->hash());
            QCOMPARE(litresIn(snapshotOf(live), {{140, 0}, {60, 96}}),
                     litresIn(*scene.world(), {{140, 0}, {60, 96}}));
        }
    }

    void windLosesNothingAtTheGreatestHeight()
    {
        const Scene scene = terrainScene({40, 40}, "{'material': 'sand', 'top': 655.35}", "");
        World world = siteOf(scene);
        world.apply(Dab{Dab::Action::Wind, {{20, 20}}, {{24, 20}}, 12, 8 * columnWidth});
        QVERIFY(snapshotOf(world).hash() != scene.world()->hash());
        QCOMPARE(snapshotOf(world).amounts(), scene.world()->amounts());
    }

    void anyWeatherKeepsTheVolumeAndRepeats_data() { test::addSeeds(4); }
    void anyWeatherKeepsTheVolumeAndRepeats()
    {
        Random random = test::randomOfRow();
        Scene scene = test::busyTerrain(random);
        const SetupPointer calm = scene.design.setup;
        const SetupPointer stormy =
            TerrainSetup::of(*calm).withWeather({1, 1, 1.0 * random.between(-360, 360)});
        Timeline timeline(scene, {.threads = 1});
        timeline.seek(3);
        timeline.apply(stormy->changeFrom(*calm));
        timeline.seek(12);
        scene.run = timeline.capture();
        scene.design.setup = stormy;
        const QTemporaryDir folder;
        saveScene(scene, folder.filePath("storm.silt"));
        const Scene loaded = loadScene(folder.filePath("storm.silt"), allKinds());
        Timeline resumed(loaded, {.threads = 2, .sleep = Sleep::Off});
        resumed.seek(25);
        timeline.seek(25);
        QCOMPARE(resumed.capture().state->hash(), timeline.capture().state->hash());
        World world = siteOf(loaded);
        advance(world, 10);
        QCOMPARE(faultOf(world), "");
    }
};

SILT_TEST_SUITE(WeatherTest)
#include "tst_weather.moc"
