#include "core/clouds/formats/cloud_export.h"
#include "core/clouds/formats/palooza.h"
#include "core/clouds/formats/picture/pictures.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/formats/mesh_reader.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/mesh/isosurface.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/room.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <numbers>

using namespace silt;
using namespace silt::clouds;
using test::cloudScene;

namespace {

CloudSnapshot snapshotOf(const Scene &scene)
{
    return CloudSnapshot::of(*scene.world());
}

Mesh meshOf(const Model &model)
{
    Mesh mesh{.triangles = model.triangles};
    std::ranges::transform(model.vertices, std::back_inserter(mesh.points), &Vertex::position);
    return mesh;
}

/// Whether each edge is in just two triangles, which run along it in opposite ways.
bool isWatertight(const Model &model)
{
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
    for (const Triangle &triangle : model.triangles) {
        for (int corner = 0; corner < 3; ++corner)
            ++uses[{triangle[corner], triangle[(corner + 1) % 3]}];
    }
    return !uses.empty() && std::ranges::all_of(uses, [&](const auto &use) {
        return use.second == 1 && uses.contains({use.first.second, use.first.first});
    });
}

const QByteArray oldType =
    "'spawnPos': [0, 1, 0], 'spawnExtents': [1, 1, 1], 'particleMass': 2, 'particleRadius': 0.1, "
    "'collRadius': 0.05,"
    "'particleColor': [1, 0, 0], 'externalForces': [0, -4, 0], 'partColl': 1, ";

} // namespace

class CloudFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBallOfSixteenCellsHasItsAreaVolumeAndNormals()
    {
        const Model model =
            surfaceOf(snapshotOf(cloudScene("'surface': {'cell': 0.0625, 'level': 0.421875}, "
                                            "'types': [{'id': 'a', 'radius': 1}]",
                                            "{'type': 'cloud', 'of': 'a', 'count': 1, 'size': [0, "
                                            "0, 0], 'position': [0.013, 0.3, -0.2]}")))
                .model;
        double area = 0;
        for (const auto &[a, b, c] : model.triangles)
            area += glm::length(glm::cross(model.vertices[b].position - model.vertices[a].position,
                                           model.vertices[c].position - model.vertices[a].position))
                    / 2;
        const QString figures = QString("area %1, volume %2")
                                    .arg(area / (4 * std::numbers::pi))
                                    .arg(meshOf(model).volume() / (4 * std::numbers::pi / 3));
        qInfo("%s", qPrintable(figures));
        QVERIFY(qAbs(area / (4 * std::numbers::pi) - 1) < 0.005
                && qAbs(meshOf(model).volume() / (4 * std::numbers::pi / 3) - 1) < 0.005);
        QVERIFY(isWatertight(model));
        for (const Vertex &vertex : model.vertices)
            QVERIFY(glm::dot(vertex.normal,
                             glm::normalize(vertex.position - glm::vec3(0.013, 0.3, -0.2)))
                    > 0.9999);
    }

    void theSurfaceOfNoiseIsWatertightAcrossBlocks()
    {
        std::vector<glm::ivec3> blocks(8);
        for (int index = 0; glm::ivec3 & block : blocks) {
            block = -glm::ivec3(index & 1, index >> 1 & 1, index >> 2);
            ++index;
        }
        const auto fill = [&](int index, FieldBlock &block) {
            block.clear();
            for (int at = 0; at < std::ssize(block.values); ++at) {
                constexpr int side = FieldBlock::side;
                const glm::ivec3 point = blocks[index] * FieldBlock::cells
                                         + glm::ivec3(at % side, at / side % side, at / side / side)
                                         - 1;
                if (glm::all(glm::lessThan(glm::abs(point), glm::ivec3(12))))
                    block.values[at] =
                        static_cast<float>(Random(Seed{1}).at(point.x, point.y, point.z).below(5));
            }
        };
        QVERIFY(isWatertight(isosurfaceOf(blocks, 2, fill, Workers())));
    }

    void coloursBlendBetweenTypesAndFollowSpeed()
    {
        const Model model =
            surfaceOf(
                snapshotOf(cloudScene("'surface': {'cell': 0.01}, 'types': [{'id': 'a', 'colour': "
                                      "'#ff0000', 'look': 'fire'}, {'id': 'b', 'colour': "
                                      "'#000000', 'fast': {'colour': '#0000ff', 'speed': 1}}]",
                                      "{'type': 'cloud', 'of': 'a', 'count': 1, 'size': [0, 0, 0], "
                                      "'position': [-0.08, 0, 0]},"
                                      "{'type': 'cloud', 'of': 'b', 'count': 1, 'size': [0, 0, 0], "
                                      "'position': [0.08, 0, 0], 'velocity': [2, 0, 0]}")))
                .model;
        const auto shadingNear = [&](float x) {
            return std::ranges::min(
                       model.vertices, {},
                       [x](const Vertex &vertex) { return std::abs(vertex.position.x - x); })
                .shading;
        };
        QVERIFY(shadingNear(-1).dark == (Rgb{255, 0, 0})
                && shadingNear(-1).patterns[FireShare] == 255);
        QVERIFY(shadingNear(1).dark == (Rgb{0, 0, 255}) && shadingNear(1).patterns[FireShare] == 0);
        QVERIFY(shadingNear(0).dark == (Rgb{127, 0, 127}));
    }

    void tooFineASurfaceIsCoarsenedAndSaysSo()
    {
        const CloudSnapshot world = snapshotOf(
            cloudScene("'surface': {'cell': 0.0005}, 'types': [{'id': 'a', 'radius': 2}]",
                       "{'type': 'cloud', 'of': 'a', 'count': 3000}"));
        QVERIFY(exportClouds(world, path("big.glb"), {}).join(' ').contains("coarser"));
    }

    void aStrayParticleLeavesTheSurfaceFine()
    {
        const Scene scene =
            cloudScene("'surface': {'cell': 0.01}, 'types': [{'id': 'a'}]",
                       "{'type': 'cloud', 'of': 'a', 'count': 1}, {'type': 'cloud', 'of': 'a', "
                       "'count': 1, 'position': [0, -9000, 0]}");
        QCOMPARE(surfaceOf(snapshotOf(scene)).cell, 0.01);
    }

    void picturesHaveSquarePixelsAndAnOutline()
    {
        const CloudSnapshot world =
            snapshotOf(cloudScene("'types': [{'id': 'a', 'radius': 1, 'colour': '#00ff00'}]",
                                  "{'type': 'cloud', 'of': 'a', 'count': 1}"));
        Perspective perspective{.viewport = {203, 101}};
        perspective.frame(roomBoundsOf(world.setup.settings));
        const Drawing drawing = drawingOf(world.setup, shownGroupsOf(world), Style::Surface);
        const QImage plain = pictureOf(drawing, perspective, {.pixel = 5});
        QSet<QRgb> colours;
        Box{{}, perspective.viewport}.forEach([&](Point at) {
            QCOMPARE(plain.pixel(at.x, at.y), plain.pixel(at.x / 5 * 5, at.y / 5 * 5));
            colours.insert(plain.pixel(at.x, at.y));
        });
        QVERIFY(colours.size() >= 4 && colours.size() <= 9);
        const QImage outlined = pictureOf(drawing, perspective, {.hasOutline = true, .pixel = 5});
        int edge = 0;
        while (plain.pixel(edge, 50) == plain.pixel(0, 0))
            edge += 5;
        QVERIFY(qGreen(outlined.pixel(edge, 50)) < qGreen(plain.pixel(edge, 50)) / 2);
        QCOMPARE(outlined.pixel(100, 50), plain.pixel(100, 50));
    }

    void exportsHoldTheFramesThatFollow()
    {
        const Scene scene = cloudScene(
            "'gravity': 0, 'types': [{'id': 'a', 'radius': 0.3}]",
            "{'type': 'cloud', 'of': 'a', 'count': 1, 'size': [0, 0, 0], 'velocity': [1, 0, 0]}");
        const CloudSnapshot world = snapshotOf(scene);
        for (const QString suffix : {"obj", "ply", "gltf"}) {
            exportClouds(world, path("ball." + suffix), {true, {.timing = {3, 30}}});
            const Mesh last = readMesh(path("ball-0002." + suffix), readFile);
            QVERIFY(qAbs(last.bounds().centre().x - 1) < 0.01
                    && qAbs(last.volume() / 0.1131 - 1) < 0.04);
        }
        const Warnings warnings = exportClouds(snapshotOf(cloudScene("'types': [{'id': 'a'}]", "")),
                                               path("ball-0000.obj"), {true, {.timing = {2}}});
        QVERIFY(!QFile::exists(path("ball-0001.obj"))
                && warnings.join(' ').contains("ball-0002.obj and any after"));
        exportClouds(world, path("ball.csv"), {});
        QCOMPARE(readFile(path("ball.csv")),
                 "id,type,x,y,z,velocity_x,velocity_y,velocity_z\n0,a,0,0,0,1,0,0\n");

        exportClouds(world, path("ball.png"), {true, {{40, 20}, {2, 60}, {0, 0}}});
        const QImage sheet(path("ball.png"));
        QCOMPARE(sheet.size(), QSize(80, 20));
        QVERIFY(qAlpha(sheet.pixel(10, 10)) == 255 && qAlpha(sheet.pixel(30, 10)) == 0);
        QVERIFY(qAlpha(sheet.pixel(50, 10)) == 0 && qAlpha(sheet.pixel(70, 10)) == 255);
        SILT_VERIFY_FAILS(exportClouds(snapshotOf(cloudScene("'types': [{'id': 'a'}]", "")),
                                       path("none.obj"), {}),
                          "no surface");
    }

    void aSavedRunGoesOnAndReplaysExactly()
    {
        Random random(Seed{1});
        Scene scene = test::busyClouds(random, 80);
        Timeline timeline(scene);
        WorldSetup changed = CloudSetup::of(*scene.design.setup).world();
        changed.settings.gravity = 1.0 / 3;
        changed.objects.list.push_back({.source = {TypeId{2}}, .count = 7});
        for (const CloudEdit::Action &action : std::initializer_list<CloudEdit::Action>{
                 Spray{TypeId{1}, {0.1, 0.2, 0.3}, 0.3, 9, {}, 5, 0.07},
                 Erasure{{}, {1, 1, 1}, 0.2}, changed}) {
            timeline.seek(timeline.tick() + 3);
            timeline.apply(std::make_shared<CloudEdit>(action));
        }
        scene.run = timeline.capture();
        scene.design.setup = std::make_shared<CloudSetup>(changed);
        saveScene(scene, path("run.silt"));
        const Scene loaded = loadScene(path("run.silt"), allKinds());
        QCOMPARE(test::savedBytes(loaded), test::savedBytes(scene));
        Timeline resumed(loaded);
        Timeline replayed({loaded.design, Run{.take = loaded.run.value().take,
                                              .firstSetup = loaded.run.value().firstSetup}});
        for (Timeline *each : {&timeline, &resumed, &replayed})
            each->seek(20);
        QCOMPARE(resumed.capture().state->hash(), timeline.capture().state->hash());
        QCOMPARE(replayed.capture().state->hash(), timeline.capture().state->hash());
    }

    void theFirstFormatStillOpens()
    {
        const Scene scene = loadScene(SILT_SOURCE_DIR "/tests/fixtures/clouds-1.silt", allKinds());
        const WorldSetup &world = CloudSetup::of(*scene.design.setup).world();
        QCOMPARE(world.objects.list.size(), 3U);
        QVERIFY(world.relationOf({TypeId{0}, TypeId{1}})[Law::Cohesion] == (Force{0.5, 0.25}));
        QCOMPARE(scene.run.value().take.size(), 2U);
        QCOMPARE(scene.world()->tick(), 12);
        QCOMPARE(toHex(scene.world()->hash()), "d266d027c3f63c66");
    }

    void mistakesAreNamed()
    {
        SILT_VERIFY_FAILS(
            cloudScene("'types': [{'id': 'water'}]", "{'type': 'cloud', 'of': 'watr'}"), "water");
        SILT_VERIFY_FAILS(cloudScene("'types': [{'id': 'a', 'mass': 0}]", ""), "types[0].mass");
        SILT_VERIFY_FAILS(cloudScene("'types': [{'id': 'a'}, {'id': 'a'}]", ""), "twice");
        SILT_VERIFY_FAILS(
            cloudScene("'types': [{'id': 'a'}], 'interactions': [{'collision': 1}]", ""),
            "“between”");
        SILT_VERIFY_FAILS(
            cloudScene("'types': [{'id': 'a'}], 'interactions': [{'among': ['a'], 'gravity': 1}]",
                       ""),
            "gravity");
        SILT_VERIFY_FAILS(
            cloudScene("'types': [{'id': 'a'}]", "{'type': 'cloud', 'of': 'a', 'shape': 'plane'}"),
            "only a collider");
    }

    void aPaloozaSceneIsConvertedWithAWarningForEachChange()
    {
        Warnings warnings;
        const WorldSetup world = readPalooza(
            test::json(
                "{'bounds': {'marchingSize': 0.1, 'marchingCount': [50, 50, 50], 'physicsBuffer': "
                "0.5, 'noTop': 1}, 'cloth': {},"
                "'plane': {'point': [0, -1, 0], 'normal': [1, 1, 1], 'friction': 0.5}, "
                "'particles': ["
                "{"
                + oldType
                + "'count': 100, 'shaderType': 7, 'transformations': [0, 1, 9], 'receivedForces': "
                  "[{'law': 'r2', 'strengths': [3], 'localized': 1}]},"
                  "{"
                + oldType
                + "'count': 0, 'shaderType': 2, 'transformations': [5, 1], 'receivedForces': "
                  "[{'law': 'fireForce', 'strengths': [0, 2], 'localized': 0}]}]}"),
            warnings);
        QCOMPARE(world.objects.list.at(0).count, 125);
        QVERIFY(world.settings.walls == Walls::OpenTop
                && qFuzzyCompare(world.settings.secondsATick(), 1.0 / 90)
                && world.types[1].look == Look::Unlit && world.settings.compartments == 4);
        QVERIFY(world.relationOf({TypeId{0}, TypeId{0}})[Law::InverseSquare]
                == (Force{3, std::sqrt(3.0)}));
        QVERIFY(world.relationOf({TypeId{1}, TypeId{1}})[Law::Plume] == (Force{2}));
        QVERIFY(world.relationOf({TypeId{0}, TypeId{1}}).becomes == TypeId{1}
                && !world.relationOf({TypeId{1}, TypeId{0}}).becomes);
        QVERIFY(glm::distance(world.objects.list.at(1).pose.rotation()[1],
                              glm::normalize(glm::dvec3(1)))
                < 1e-9);
        for (const char *words :
             {"cloth", "makes 125", "shader 7", "3 entries", "1 entries", "type5"})
            QVERIFY2(warnings.join(' ').contains(words), words);
        SILT_VERIFY_FAILS(readPalooza(test::json("{'particles': [{}], 'bounds': {}}"), warnings),
                          "is missing");
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

SILT_TEST_SUITE(CloudFilesTest)
#include "tst_cloud_files.moc"
