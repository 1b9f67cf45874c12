#include "core/terrain/engine/live_object.h"

#include "core/mesh/repair.h"
#include "core/terrain/engine/tuning.h"

namespace silt::terrain {
namespace {

ShapePointer hullOf(const SceneObject &object, double cell)
{
    const Shape &shape = *object.shape;
    if (shape.mesh.triangles.size() <= tuning::maxUncoarsenedTriangles)
        return object.shape;
    const double side =
        std::min<double>(cell / 2 / object.scale, glm::length(shape.bounds.extent()) / 32);
    return std::make_shared<Shape>(shape.name, coarsened(shape.mesh, side));
}

} // namespace

ObjectState ObjectState::at(Tick tick, const SceneObject &object, const WorldSetup &setup,
                            const ColumnReader &ground)
{
    ObjectState state;
    state.pose = state.aimAt(tick, object, setup, ground);
    return state;
}

Pose ObjectState::aimAt(Tick tick, const SceneObject &object, const WorldSetup &setup,
                        const ColumnReader &ground)
{
    const Pose keyed = object.poseAt(tick);
    if (!object.followsGround) {
        footing.reset();
        return keyed;
    }
    if (!footing)
        footing = Footing::atStart(object, setup, ground);
    footing->moveTo(keyed, object, setup, ground);
    return footing->carrying(keyed, object);
}

ColumnCast LiveObject::castAt(const Pose &pose, const WorldSetup &setup)
{
    if (!castShape)
        castShape = hullOf(object, setup.cell);
    const Mesh &mesh = castShape->mesh;
    const glm::dmat4 matrix = object.placement(pose, setup.cell);
    std::vector<glm::dvec3> points(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(), [&](glm::vec3 point) {
        return glm::dvec3(matrix * glm::dvec4(point, 1)) * glm::dvec3(1, columnWidth, 1);
    });
    return {points, mesh.triangles, {{}, setup.size}, ColumnCast::Fill::Touched};
}

} // namespace silt::terrain
