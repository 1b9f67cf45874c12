#include "core/terrain/engine/body.h"

#include "core/mesh/repair.h"

namespace silt::terrain {
namespace {

ShapePointer hullOf(const SceneObject &object, double cell)
{
    constexpr std::size_t alwaysWhole = 4096;
    const Shape &shape = *object.shape;
    if (shape.mesh.triangles.size() <= alwaysWhole)
        return object.shape;
    const double side =
        std::min<double>(cell / 2 / object.scale, glm::length(shape.bounds.extent()) / 32);
    return std::make_shared<Shape>(shape.name, coarsened(shape.mesh, side));
}

} // namespace

void Body::recast(const WorldSetup &setup)
{
    if (!hull)
        hull = hullOf(object, setup.cell);
    const Mesh &mesh = hull->mesh;
    const glm::dmat4 matrix = toGrid(setup.cell);
    std::vector<glm::dvec3> points(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(), [&](glm::vec3 point) {
        return glm::dvec3(matrix * glm::dvec4(point, 1)) * glm::dvec3(1, columnWidth, 1);
    });
    cast = Cast(points, mesh.triangles, {{}, setup.size}, Cast::Fill::Touched);
}

} // namespace silt::terrain
