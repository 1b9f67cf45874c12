#include "core/terrain/engine/body.h"

namespace silt::terrain {

glm::dmat4 Body::toGrid(double cell) const
{
    return Pose{state.pose.position / cell, state.pose.angles}.matrix(object.scale / cell);
}

void Body::recast(const WorldSetup &setup)
{
    const Mesh &mesh = object.shape->mesh;
    const glm::dmat4 matrix = toGrid(setup.cell);
    std::vector<glm::dvec3> points(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(), [&](glm::vec3 point) {
        return glm::dvec3(matrix * glm::dvec4(point, 1)) * glm::dvec3(1, columnWidth, 1);
    });
    cast = Cast(points, mesh.triangles, {{}, setup.size}, Cast::Fill::Touched);
}

} // namespace silt::terrain
