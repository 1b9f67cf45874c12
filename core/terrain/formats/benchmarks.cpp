#include "core/terrain/formats/benchmarks.h"

#include "core/mesh/subdivision.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/formats/terrain_kind.h"

namespace silt::terrain {
namespace {

/// The stock foot, subdivided until it has 40,000 triangles or more.
ShapePointer fineFoot()
{
    Mesh mesh = findStockShape("foot")->shape->mesh;
    Model model{.triangles = mesh.triangles};
    for (const glm::vec3 &point : mesh.points)
        model.vertices.push_back({point});
    while (model.triangles.size() < 40'000)
        model = subdivided(model);
    mesh = {.triangles = model.triangles};
    std::ranges::transform(model.vertices, std::back_inserter(mesh.points), &Vertex::position);
    return std::make_shared<Shape>("fine-foot", std::move(mesh));
}

struct Waypoint
{
    Tick tick;
    double x, y, pitch;
};

SceneObject objectOf(ShapePointer shape, const WorldSetup &world,
                     std::initializer_list<Waypoint> way)
{
    SceneObject object{.name = shape->name, .shape = std::move(shape), .keys = {}};
    const Point middle = Box{{}, world.size}.centre();
    for (const auto &[tick, x, y, pitch] : way)
        object.keys.push_back(
            {tick, {{middle.x * world.cell + x, y, middle.y * world.cell}, {0, 0, pitch}}});
    return object;
}

} // namespace

std::vector<Benchmark> terrainBenchmarks(Size size)
{
    checkSize(size);
    const WorldSetup coarse{size, 0.025, builtInMaterials()};
    const WorldSetup fine{size, 0.01, builtInMaterials()};
    const MaterialId sand = coarse.materials->find("sand").value_or(MaterialId{});
    const auto ground = [&](const auto &topAt) {
        return std::make_shared<TerrainLayer>(
            generateColumns(size, [&](Point place, ColumnBuilder &builder) {
                builder.put({0, topAt(place), sand});
            }));
    };
    const auto scene = [](const QString &name, WorldSetup world, const ContentPointer &layer,
                          std::vector<SceneObject> objects) {
        world.objects.list = std::move(objects);
        return Benchmark{name, terrainDesign(std::make_shared<TerrainSetup>(world), name, layer)};
    };
    // The level ground is a metre deep at the coarse width, and 40 cm at the fine one.
    const ContentPointer level = ground([](Point) { return 40 * columnWidth; });
    const ContentPointer cliff =
        ground([&](Point place) { return (place.x < size.width / 2 ? 120 : 20) * columnWidth; });

    const SceneObject scoop = objectOf(findStockShape("scoop")->shape, coarse,
                                       {{0, -1.5, 1.4, -45},
                                        {50, -1, 0.95, -25},
                                        {100, -0.3, 0.78, 0},
                                        {150, 0.3, 0.85, 20},
                                        {200, 0.7, 1.6, 35},
                                        {240, 1.3, 1.8, 0},
                                        {300, 1.5, 1.9, -80}});
    SceneObject foot = objectOf(fineFoot(), fine,
                                {{0, -1.4, 0.42, 12},
                                 {10, -1.39, 0.38, 0},
                                 {28, -1.39, 0.38, 0},
                                 {38, -1.36, 0.45, -25},
                                 {60, -0.85, 0.42, 12}});
    foot.laps = 5;
    return {scene("scoop", coarse, level, {scoop}), scene("foot", fine, level, {foot}),
            scene("avalanche", coarse, cliff, {}), scene("settled", coarse, level, {})};
}

} // namespace silt::terrain
