#include "core/clouds/formats/picture/instances.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/mesh/raster_target.h"
#include "core/mesh/solids.h"

#include <glm/gtc/matrix_transform.hpp>
#include <mutex>

namespace silt::clouds {

namespace {

Model ballsOf(const ShownGroup &group, const ParticleType &type)
{
    Model model{.ballRadius = static_cast<float>(type.collisionRadius)};
    for (std::size_t index = 0; index < group.looks.size(); ++index) {
        const Rgb colour = rgbOf(group.looks[index].shading.colour);
        model.dots.push_back({.position = group.particles.places[index],
                              .shading = {.dark = colour, .light = colour}});
    }
    return model;
}

/// A mesh may be large, so its model is kept for as long as the mesh lives. The model has both
/// sides, as the mesh may be open.
std::shared_ptr<const Model> modelOf(const MeshPointer &mesh, const Shading &shading)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const ColliderMesh>, std::shared_ptr<const Model>,
                    std::owner_less<>>
        models;
    const std::scoped_lock lock(mutex);
    std::erase_if(models, [](const auto &entry) { return entry.first.expired(); });
    std::shared_ptr<const Model> &model = models[mesh];
    if (!model || model->vertices.front().shading != shading) {
        Mesh both = mesh->tree.mesh();
        both.turnInsideOut();
        both.append(mesh->tree.mesh());
        model = std::make_shared<Model>(Model::of(both, shading));
    }
    return model;
}

} // namespace

Drawing drawingOf(const WorldSetup &setup, const ShownGroups &groups, Style style)
{
    const glm::mat4 toStage = stageMatrixOf(setup.settings);
    if (style == Style::Particles) {
        Drawing drawing;
        for (std::size_t type = 0; type < groups.size(); ++type)
            drawing.instances.push_back(
                {std::make_shared<Model>(ballsOf(groups[type], setup.types[type])), toStage});
        return drawing;
    }
    std::vector<Flame> flames;
    for (const auto &[particles, looks] : groups) {
        for (std::size_t index = 0; index < looks.size(); ++index) {
            const auto range = static_cast<float>(
                2 * std::max<double>(looks[index].radius, setup.appearance.cell));
            if (looks[index].heat > 0)
                flames.push_back({toStage * glm::vec4(particles.places[index], 1),
                                  range * toStage[0][0], looks[index].heat});
        }
    }
    return {{{std::make_shared<Model>(surfaceOf(setup, groups).model), toStage}},
            std::make_shared<std::vector<Flame>>(std::move(flames))};
}

void addSolids(const WorldSetup &world, Drawing &drawing)
{
    const auto shadingFrom = [&](int share) {
        const Rgb colour = blend(world.appearance.background, {170, 175, 185}, share);
        return Shading{.dark = colour, .light = colour};
    };
    std::vector<ModelInstance> &instances = drawing.instances;
    if (world.settings.walls != Walls::None) {
        const std::array corners = roomBoundsOf(world.settings).corners();
        Model floor;
        floor.addQuad({corners[0], corners[4], corners[5], corners[1]}, {0, 1, 0}, shadingFrom(45));
        instances.push_back({std::make_shared<Model>(std::move(floor))});
    }
    for (const SceneObject &object : world.objects.active()) {
        if (object.role != SceneObject::Role::Collider || !object.isOn
            || (object.isContainer && object.shape != Shape::Plane))
            continue;
        const glm::mat4 placement = placementOf(object, world.settings);
        if (object.mesh) {
            instances.push_back({modelOf(object.mesh, shadingFrom(170)), placement});
            continue;
        }
        Mesh mesh = unitMeshOf(object);
        for (glm::vec3 &point : mesh.points)
            point = placement * glm::vec4(point, 1);
        instances.push_back({std::make_shared<Model>(Model::of(mesh, shadingFrom(170)))});
    }
}

glm::mat4 placementOf(const SceneObject &object, const Settings &settings)
{
    const double thinnest = glm::length(settings.size) / 500;
    const bool isPlane = object.shape == Shape::Plane;
    const glm::dvec3 extent =
        glm::max(object.extent() * glm::dvec3(1, isPlane ? 0 : 1, 1), thinnest);
    return glm::translate(glm::scale(stageMatrixOf(settings) * object.pose.matrix(), extent),
                          {0, isPlane ? -0.5 : 0, 0});
}

const Mesh &unitMeshOf(const SceneObject &object)
{
    if (object.mesh)
        return object.mesh->tree.mesh();
    static const Mesh box = solids::box(glm::vec3(1));
    static const Mesh ball = solids::ellipsoid(glm::vec3(0.5F), 40);
    static const Mesh disc = solids::ellipsoid({0.5F, 0.02F, 0.5F}, 40);
    if (object.shape == Shape::Ring)
        return disc;
    return object.shape == Shape::Sphere ? ball : box;
}

Bounds roomBoundsOf(const Settings &settings)
{
    return {{}, 2.0 * glm::dvec3(stageMatrixOf(settings)[3])};
}

} // namespace silt::clouds
