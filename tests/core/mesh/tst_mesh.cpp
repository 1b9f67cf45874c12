#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_writer.h"
#include "core/mesh/column_cast.h"
#include "core/mesh/rasteriser.h"
#include "core/mesh/repair.h"
#include "core/mesh/solids.h"
#include "core/mesh/subdivision.h"
#include "core/terrain/design/shapes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTest>
#include <numbers>

using namespace silt;

namespace {

/// With a unit of the mesh for a column, and for 1000 of height.
ColumnCast castOf(const Mesh &mesh, ColumnCast::Fill fill)
{
    std::vector<glm::dvec3> points(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(),
                           [](glm::dvec3 point) { return point * glm::dvec3(1, 1000, 1); });
    return {points, mesh.triangles, {{}, {200, 200}}, fill};
}

Mesh read(const QString &name, const QByteArray &bytes)
{
    return readMesh(name, [&](const QString &) { return bytes; });
}

} // namespace

class MeshTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void raysAlongEdgesMeetABoxOnce()
    {
        // Its sides and the diagonal of its top lie exactly on the rays.
        const ColumnCast cast = castOf(solids::placed(solids::box({4, 2, 4}), {{10.5, 5, 10.5}}),
                                       ColumnCast::Fill::Inside);
        int columns = 0;
        cast.area().forEach([&](Point place) {
            for (const Interval &own : cast.at(place))
                columns += own == Interval{4000, 6000} ? 1 : 100;
        });
        QCOMPARE(columns, 16);
    }

    void aCastHasTheVolumeOfItsMesh_data() { test::addSeeds(6); }
    void aCastHasTheVolumeOfItsMesh()
    {
        Random random = test::randomOfRow();
        const Mesh ring = solids::lathe({{20, -8}, {40, -8}, {40, 8}, {20, 8}, {20, -8}}, 24);
        const Mesh mesh = solids::placed(
            ring, {{100, 100, 100}, {random.below(360), random.below(360), random.below(360)}});
        const ColumnCast inside = castOf(mesh, ColumnCast::Fill::Inside);
        double volume = 0;
        inside.area().forEach([&](Point place) {
            for (const Interval &own : inside.at(place))
                volume += own.length() / 1000.0;
        });
        QVERIFY2(qAbs(volume / mesh.volume() - 1) < 0.02, qPrintable(QString::number(volume)));
    }

    void everyPointOfASurfaceIsInWhatItTouches_data() { test::addSeeds(6); }
    void everyPointOfASurfaceIsInWhatItTouches()
    {
        Random random = test::randomOfRow();
        const Pose pose{{random.below(30), 100, 100},
                        {random.below(8) * 45, random.below(360), random.below(360)}};
        const Mesh sheet = solids::placed(solids::box({50, 0.01, 30}), pose);
        const ColumnCast cast = castOf(sheet, ColumnCast::Fill::Touched);
        for (int count = 0; count < 2000; ++count) {
            const glm::dvec3 point = pose.matrix()
                                     * glm::dvec4(random.between(-2490, 2490) / 100.1, 0,
                                                  random.between(-1490, 1490) / 100.1, 1);
            const auto holds = [&](Interval own) {
                return own.bottom - 1 <= point.y * 1000 && point.y * 1000 <= own.top + 1;
            };
            QVERIFY(point.x < 0
                    || std::ranges::any_of(cast.at({qFloor(point.x), qFloor(point.z)}), holds));
        }
    }

    void stockShapesAreClosedAndTheRightWayOut()
    {
        for (const terrain::StockShape &stock : terrain::stockShapes()) {
            Mesh mesh = welded(stock.shape->mesh);
            QVERIFY2(closeHoles(mesh) == 0 && mesh.volume() > 0, stock.shape->name.c_str());
        }
    }

    void aCoarsenedMeshStaysClosedAndKeepsItsForm()
    {
        const Mesh ball = solids::ellipsoid(glm::vec3(1), 128);
        Mesh coarse = coarsened(ball, 0.15);
        QVERIFY(coarse.triangles.size() < ball.triangles.size() / 5);
        QCOMPARE(closeHoles(coarse), 0);
        QVERIFY(qAbs(coarse.volume() / (4 * std::numbers::pi / 3) - 1) < 0.03);
    }

    void anOpenMeshIsClosedAndAFlatOneRefused()
    {
        Mesh box = welded(solids::box({1, 2, 3}));
        box.triangles.pop_back();
        box.turnInsideOut();
        QVERIFY(makeSolid(box).join(' ').contains("hole"));
        QVERIFY(qAbs(box.volume() - 6) < 1e-5);
        Mesh flat = read("flat.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
        SILT_VERIFY_FAILS(makeSolid(flat), "flat");
    }

    void meshesReadBackFromEveryFormat()
    {
        const Mesh box = solids::placed(solids::box({1, 2, 3}), {{5, 6, 7}});
        const Model model = Model::of(box, {});
        for (const auto &[name, bytes] : {std::pair("a.obj", encodeObj(model)),
                                          {"a.gltf", encodeGltf(model)},
                                          {"a.GLB", encodeGlb(model)},
                                          {"a.ply", encodePly(box)}}) {
            const Mesh back = read(name, bytes);
            QVERIFY2(back.points.size() == welded(box).points.size()
                         && qAbs(back.volume() - 6) < 1e-4,
                     name);
            QVERIFY(back.bounds().centre() == glm::vec3(5, 6, 7));
        }
        SILT_VERIFY_FAILS(read("a.stl", "nonsense"), "mesh");
    }

    void subdivisionRoundsAClosedMesh()
    {
        const Mesh box = welded(solids::box({2, 2, 2}));
        Model model{.triangles = box.triangles};
        for (const glm::vec3 &point : box.points)
            model.vertices.push_back({point});
        model = subdivided(model);
        QCOMPARE(model.triangles.size(), 4 * box.triangles.size());
        Mesh round{.triangles = model.triangles};
        for (const Vertex &vertex : model.vertices)
            round.points.push_back(vertex.position);
        QCOMPARE(closeHoles(round), 0);
        QVERIFY(round.volume() > 2 && round.volume() < 6);
    }

    void theRasteriserShowsTheNearerThingWhereTheLensSays()
    {
        const Perspective perspective{.zoom = 10, .yaw = 0, .pitch = 0, .viewport = {100, 80}};
        const auto instance = [](glm::dvec3 place, float side, Rgb colour) {
            return ModelInstance{
                std::make_shared<Model>(
                    Model::of(solids::box(glm::vec3(side)), {.dark = colour, .light = colour})),
                Pose{place}.matrix()};
        };
        std::vector<std::uint32_t> pixels(perspective.viewport.area());
        rasterise(
            std::array{instance({2, 1, 3}, 1, {255, 0, 0}), instance({0, 0, -3}, 6, {0, 0, 255})},
            perspective, pixels);
        const glm::vec2 near = perspective.pixelOf({2, 1, 3.5}).value();
        QVERIFY(near.x > 70 && near.y < 30);
        const Rgb red = Rgb::unpack(
            pixels[Box{{}, perspective.viewport}.indexOf({qFloor(near.x), qFloor(near.y)})]);
        QVERIFY(red.red > 100 && red.blue == 0);
        QVERIFY(Rgb::unpack(pixels[40 * 100 + 50]).blue > 100);
        QCOMPARE(pixels[0], 0U);
        QVERIFY(glm::distance(
                    perspective.rayThrough(near).at(glm::distance(perspective.eye(), {2, 1, 3.5})),
                    {2, 1, 3.5})
                < 1e-3);
    }
};

SILT_TEST_SUITE(MeshTest)
#include "tst_mesh.moc"
