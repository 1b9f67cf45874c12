#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_writer.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/mesh/repair.h"
#include "core/mesh/solids.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "core/terrain/design/terrain_edit.h"
#include "core/terrain/formats/picture/pictures.h"
#include "core/terrain/formats/terrain_kind.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QTemporaryDir>
#include <QTest>

using namespace silt;
using namespace silt::terrain;
using test::centimetresAt, test::litresIn, test::spansAt, test::terrainScene;

namespace {

OptionValues optionsOf(const QString &pairs)
{
    OptionValues options;
    for (const QString &pair : pairs.split(' ', Qt::SkipEmptyParts))
        options.set(pair.section('=', 0, 0), pair.section('=', 1));
    return options;
}

SnapshotPointer imported(const QString &path, const QString &options)
{
    return terrainKind()
        .importer.importFile(path, optionsOf(options), nullptr, {})
        .design.compose();
}

} // namespace

class TerrainFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSavedRunGoesOnAndReplaysExactly_data() { test::addSeeds(4); }
    void aSavedRunGoesOnAndReplaysExactly()
    {
        Random random = test::randomOfRow();
        const Scene start = test::busyTerrain(random);
        Timeline timeline(start);
        for (int action = 0; action < 6; ++action) {
            timeline.seek(2 * action + 1);
            timeline.beginStroke();
            const ColumnPoint spot{{random.below(30), random.below(30)},
                                   random.below(15 * columnWidth)};
            timeline.apply(
                std::make_shared<TerrainEdit>(Sculpting{{static_cast<Dab::Action>(action),
                                                         spot,
                                                         {{15, 15}, spot.level},
                                                         5,
                                                         columnWidth,
                                                         MaterialId{6}}}));
        }
        const Scene scene{start.design, timeline.capture()};
        saveScene(scene, path("run.silt"));
        const Scene loaded = loadScene(path("run.silt"), allKinds());
        QCOMPARE(test::savedBytes(loaded), test::savedBytes(scene));
        Timeline resumed(loaded);
        Timeline replayed({loaded.design, Run{loaded.run.value().take}});
        for (Timeline *each : {&timeline, &resumed, &replayed})
            each->seek(20);
        QCOMPARE(resumed.capture().state->hash(), timeline.capture().state->hash());
        QCOMPARE(replayed.capture().state->hash(), timeline.capture().state->hash());
    }

    void theFirstFormatStillOpens()
    {
        const Scene scene = loadScene(SILT_SOURCE_DIR "/tests/fixtures/terrain-1.silt", allKinds());
        QCOMPARE(spansAt(*scene.design.compose(), {20, 16}), "clay 0-5, sand 5-8, rock 15-18");
        QCOMPARE(TerrainSetup::of(*scene.design.setup)
                     .world()
                     .objects.list.at(0)
                     .shape->mesh.triangles.size(),
                 4U);
        QCOMPARE(scene.run.value().take.size(), 3U);
        QCOMPARE(scene.world()->tick(), 12);
        QCOMPARE(toHex(scene.world()->hash()), "7289d72da02fcecc");
    }

    void mistakesAreNamed()
    {
        const Size size{9, 9};
        SILT_VERIFY_FAILS(terrainScene({4097, 9}, "", ""), "4096");
        SILT_VERIFY_FAILS(terrainScene(size, "{'material': 'snad', 'top': 1}", ""), "snad");
        SILT_VERIFY_FAILS(terrainScene(size, "{'material': 'sand', 'bottom': 2, 'top': 1}", ""),
                          "above the bottom");
        SILT_VERIFY_FAILS(terrainScene(size, "", "{'shape': 'boot', 'position': [0, 0, 0]}"),
                          "no shape “boot”");
        SILT_VERIFY_FAILS(
            terrainScene(size, "", "{'shape': 'ball', 'position': [0, 0, 0], 'jaw': 9}"), "jaw");
        SILT_VERIFY_FAILS(terrainScene(size, "",
                                       "{'shape': 'ball', 'keys': [{'tick': 5, 'position': [0, 0, "
                                       "0]}, {'tick': 5, 'position': [0, 0, 0]}]}"),
                          "later than");
        SILT_VERIFY_FAILS(
            terrainScene(size,
                         "'materials': [{'id': 'sand', 'repose': 90}], 'layers': [{'name': 'A'}]"),
            "85");
    }

    void aHeightMapKeepsSixteenBitsBothWays()
    {
        QImage picture(40, 30, QImage::Format_Grayscale16);
        Random random(Seed{1});
        Box{{}, {40, 30}}.forEach([&](Point place) {
            reinterpret_cast<quint16 *>(picture.scanLine(place.y))[place.x] =
                place == Point{} ? 65535 : random.below(65536);
        });
        QVERIFY(picture.save(path("in.png")));
        const SnapshotPointer world = imported(path("in.png"), "cell=0.01 height=0.5");
        QCOMPARE(spansAt(*world, {}), "rock 0-50");
        terrainKind().exporter.exportFile({}, *world, path("out.png"), {});
        QCOMPARE(QImage(path("out.png")), picture);
        QCOMPARE(imported(path("out.png"), "")->hash(), world->hash());

        terrainKind().exporter.exportFile({}, *world, path("out.csv"), {});
        const QByteArrayList rows = readFile(path("out.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 30);
        QVERIFY(qAbs(rows[7].split(',').at(39).toDouble() * 100 - centimetresAt(*world, {39, 7}))
                < 1e-4);
    }

    void aDarkHeightMapIsNotFlat()
    {
        QImage picture(100, 100, QImage::Format_Grayscale8);
        picture.fill(20);
        QVERIFY(picture.save(path("dark.png")));
        const double top = centimetresAt(*imported(path("dark.png"), "cell=0.01"), {});
        QVERIFY(top >= 10 && top <= 25);
    }

    void aMeshBecomesSpansWithItsGaps()
    {
        const Mesh ring = solids::placed(
            solids::lathe({{0.2, -0.05}, {0.3, -0.05}, {0.3, 0.05}, {0.2, 0.05}, {0.2, -0.05}}, 64),
            {.angles = {90, 0, 0}});
        test::writeFile(path("ring.ply"), encodePly(ring));
        const SnapshotPointer world = imported(path("ring.ply"), "cell=0.01 material=mud");
        QCOMPARE(spansAt(*world, {30, 5}), "mud 0-10, mud 50-60");
        QVERIFY(qAbs(litresIn(*world, {{}, {60, 10}}) / 1000 / ring.volume() - 1) < 0.01);
    }

    void theExportedSurfaceIsClosedAndHoldsTheGround_data() { test::addSeeds(4); }
    void theExportedSurfaceIsClosedAndHoldsTheGround()
    {
        Random random = test::randomOfRow();
        const SnapshotPointer world = test::busyTerrain(random).world();
        for (const char *name : {"ground.obj", "ground.glb"}) {
            terrainKind().exporter.exportFile({}, *world, path(name), {});
            Mesh mesh = readMesh(path(name), readFile);
            QCOMPARE(closeHoles(mesh), 0);
            QVERIFY(qAbs(mesh.volume() * 1000
                             / litresIn(*world, {{}, TerrainSnapshot::of(*world).setup.size})
                         - 1)
                    < 0.04);
        }
    }

    void onlyWhatChangedIsMeshedAgain()
    {
        World world =
            test::siteOf(terrainScene({256, 256}, "{'material': 'sand', 'top': 0.1}", ""));
        Perspective perspective{.viewport = {300, 200}};
        perspective.frame(boundsOf(test::snapshotOf(world)));
        ModelCache models;
        const std::vector<ModelInstance> before =
            models.instancesOf(test::snapshotOf(world), {}, perspective);
        const ColumnPoint spot{{80, 80}, 10 * columnWidth};
        world.apply({Dab::Action::Dig, spot, spot, 5, 3 * columnWidth});
        const std::vector<ModelInstance> after =
            models.instancesOf(test::snapshotOf(world), {}, perspective);
        QCOMPARE(std::ranges::count_if(after,
                                       [&](const ModelInstance &instance) {
                                           return std::ranges::count(before, instance) == 0;
                                       }),
                 1);
        QCOMPARE(pictureOf(after, perspective),
                 pictureOf(ModelCache().instancesOf(test::snapshotOf(world), {}, perspective),
                           perspective));
    }

    void theCutShowsWhatIsBuried()
    {
        const SnapshotPointer world =
            terrainScene({60, 60},
                         "{'material': 'mud', 'top': 0.3}, {'material': 'snow', 'bottom': 0.1, "
                         "'top': 0.2, 'area': [0.1, 0.1, 0.5, 0.5]}",
                         "")
                .world();
        const Perspective perspective{
            .target = {30, 15, 30}, .zoom = 2, .yaw = 0, .pitch = 0, .viewport = {100, 100}};
        for (const Style style : {Style::Smooth, Style::Blocks}) {
            QVERIFY(pictureOf(TerrainSnapshot::of(*world), {style}, perspective)
                        .pixelColor(50, 50)
                        .blue()
                    < 60);
            QVERIFY(pictureOf(TerrainSnapshot::of(*world), {style, 0, Cut()}, perspective)
                        .pixelColor(50, 50)
                        .blue()
                    > 120);
        }
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

SILT_TEST_SUITE(TerrainFilesTest)
#include "tst_terrain_files.moc"
