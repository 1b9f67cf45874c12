#include "core/formats/heights/spikes.h"
#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_reduction.h"
#include "core/io/files.h"
#include "core/mesh/repair.h"
#include "core/terrain/formats/picture/surface.h"
#include "core/terrain/formats/terrain_export.h"
#include "core/terrain/formats/terrain_import.h"
#include "core/terrain/formats/terrain_kind.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QImage>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace silt;
using namespace silt::terrain;
using test::centimetresAt, test::terrainScene;

namespace {

TerrainSnapshot groundWith(const QByteArray &layer)
{
    return TerrainSnapshot::of(
        *terrainScene({80, 60}, "'layers': [{'name': 'Land', " + layer + "}]").world());
}

/// Sand 10 cm deep, with rock 40 cm high over the far half of the left.
TerrainSnapshot step()
{
    return groundWith("'strata': [{'material': 'sand', 'top': 0.1}, {'material': 'rock', 'top': "
                      "0.4, 'area': [0, 0, 0.4, 0.3]}]");
}

} // namespace

/// What game engines take: heights with their scale, maps, and meshes with texture coordinates.
class EngineFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rawHeightsHaveTheirScaleBesideThem()
    {
        exportTerrain(step(), path("a.r16"), {.white = 0.8, .size = Size{33, 33}});
        const QByteArray bytes = readFile(path("a.r16"));
        QCOMPARE(bytes.size(), 2 * 33 * 33);
        QCOMPARE(qFromLittleEndian<quint16>(bytes.data()), 32768);
        QCOMPARE(qFromLittleEndian<quint16>(bytes.right(2).data()), 8192);
        const QJsonDocument scale = QJsonDocument::fromJson(readFile(path("a.r16.json")));
        QVERIFY(scale["white"] == 0.8 && scale["width"] == 0.79 && scale["length"] == 0.59
                && scale["samples"][0] == 33);
    }

    void carriedSandIsNotInTheHeights()
    {
        World world = test::siteOf(
            terrainScene({100, 60},
                         "{'material': 'sand', 'top': 0.1}, {'material': 'sand', 'bottom': 0.52, "
                         "'top': 0.54, 'area': [0.46, 0.26, 0.54, 0.34]}",
                         "{'shape': 'spade', 'position': [0.5, 0.5, 0.3]}"));
        test::advance(world, 20);
        QVERIFY(centimetresAt(test::snapshotOf(world), {50, 30}) > 50);
        exportTerrain(test::snapshotOf(world), path("b.png"), {});
        QCOMPARE(QJsonDocument::fromJson(readFile(path("b.png.json")))["white"].toDouble(), 0.1);
    }

    void mapsShowSlopesAndMaterials()
    {
        exportTerrain(step(), path("c.png"),
                      {.hasNormalMap = true, .hasColourMap = true, .hasMasks = true});
        const QImage normals(path("c-normals.png"));
        QCOMPARE(normals.pixel(60, 50), qRgb(128, 128, 255));
        QVERIFY(qRed(normals.pixel(40, 10)) > 250 && qGreen(normals.pixel(10, 30)) < 5);
        const QImage rock(path("c-mask-rock.png"));
        const QImage sand(path("c-mask-sand.png"));
        QVERIFY(qGray(rock.pixel(10, 10)) == 255 && qGray(rock.pixel(10, 50)) == 0);
        QVERIFY(qGray(sand.pixel(10, 10)) == 0 && qGray(sand.pixel(10, 50)) == 255);
        QVERIFY(QImage(path("c-texture.png")).pixelColor(60, 50).hsvSaturation() > 70);

        exportTerrain(groundWith("'strata': [{'material': 'sand', 'top': 0.1}]"), path("c.png"),
                      {.hasMasks = true});
        QVERIFY(!QFile::exists(path("c-mask-rock.png")));
    }

    void aReducedMeshKeepsItsShape()
    {
        const TerrainSnapshot hills = groundWith("'landform': {'form': 'hills'}");
        exportTerrain(hills, path("d.glb"), {.isTopAlone = true, .triangles = 800});
        const Mesh top = readMesh(path("d.glb"), readFile);
        QVERIFY(top.triangles.size() <= 800 && top.triangles.size() > 750 && isSheet(top));
        Box{{5, 5}, {70, 50}}.forEach([&](Point at) {
            const Ray down{{(at.x + 0.503) / 100, 1, (at.y + 0.501) / 100}, {0, -1, 0}};
            if ((at.x + at.y) % 16 == 0)
                QVERIFY(qAbs(100 * (1 - down.toMesh(top, glm::mat4(1)).value())
                             - centimetresAt(hills, at))
                        < 0.5);
        });
        QVERIFY(reduced(topSurfaceOf(hills, 1), 800).vertices.size() < 600);
        QVERIFY(readFile(path("d.glb")).contains("TEXCOORD_0")
                && readFile(path("d.glb")).contains("baseColorTexture"));

        exportTerrain(hills, path("d.obj"), {.triangles = 800});
        const Mesh whole = readMesh(path("d.obj"), readFile);
        QVERIFY(whole.triangles.size() <= 800 && isSolid(whole));
        QVERIFY(qAbs(1000 * whole.volume() / test::litresIn(hills, {{}, {80, 60}}) - 1) < 0.03);
    }

    void textureCoordinatesLieOnTheMapsPixels()
    {
        exportTerrain(step(), path("e.obj"), {.isTopAlone = true});
        const QByteArray text = readFile(path("e.obj"));
        QVERIFY(text.contains("\nvt 0.006250 0.991667 ") && text.contains("\nvt 0.993750 0.008333 ")
                && text.contains(" 1/1/1"));
    }

    void aRoundPillarOfRockHasNoSeams()
    {
        const Model model = closedSurfaceOf(
            groundWith("'strokes': [{'tool': 'build', 'material': 'rock', 'at': [0.405, 0, 0.305], "
                       "'to': [0.405, 0.9, 0.305], 'radius': 0.15}]"),
            1);
        float worst = 1;
        for (const Vertex &vertex : model.vertices) {
            const glm::vec3 outward =
                (vertex.position - glm::vec3(0.405, 0, 0.305)) * glm::vec3(1, 0, 1);
            if (vertex.position.y > 0.1 && glm::length(outward) > 0.14)
                worst = std::min(worst, glm::dot(glm::normalize(vertex.normal * glm::vec3(1, 0, 1)),
                                                 glm::normalize(outward)));
        }
        QVERIFY2(worst > cosine(8), qPrintable(QString::number(worst)));
    }

    void spikesGoAndTheLandStays()
    {
        HeightGrid land{{40, 30}};
        Box{{}, land.size}.forEach([&](Point at) {
            const auto peak = static_cast<float>(100 - 4 * std::hypot(at.x - 10, at.y - 15));
            land.values.push_back(at.x > 24 && at.y > 8 ? 150 : (at.y == 3 ? peak + 40 : peak));
        });
        HeightGrid spiky = land;
        const std::array spikes{45 + 40 * 9, 46 + 40 * 9, 30 + 40 * 20, 40 * 29 + 12};
        for (const int index : spikes)
            spiky.values[index] += index % 2 == 0 ? 300 : -300;
        QCOMPARE(removeSpikes(spiky), spikes.size());
        for (std::size_t index = 0; index < land.values.size(); ++index)
            QVERIFY(qAbs(spiky.values[index] - land.values[index]) < 6);
        HeightGrid tiny{{3, 3}, std::vector(9, 5.F)};
        QCOMPARE(removeSpikes(tiny), 0U);
    }

    void anImportTakesItsTrueRange()
    {
        exportTerrain(step(), path("f.png"), {.white = 3});
        OptionValues options;
        options.set("lowest", "2");
        SILT_VERIFY_FAILS(terrainKind().importer.importFile(path("f.png"), options, nullptr, {}),
                          "--height");
        options.set("height", "7");
        const SnapshotPointer ground =
            terrainKind().importer.importFile(path("f.png"), options, nullptr, {}).design.compose();
        QCOMPARE(centimetresAt(*ground, {5, 5}), 700);
        QCOMPARE(centimetresAt(*ground, {70, 50}), 200);
        Warnings warnings;
        const ImportPlan upsideDown{.world = step().setup, .white = 1, .lowest = 2};
        SILT_VERIFY_FAILS(GroundSource(path("f.png")).convert(upsideDown, warnings, {}), "lowest");
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

SILT_TEST_SUITE(EngineFilesTest)
#include "tst_engine_files.moc"
