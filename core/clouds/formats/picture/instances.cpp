#include "core/clouds/formats/picture/instances.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/mesh/solids.h"

#include <glm/gtc/matrix_transform.hpp>

namespace silt::clouds {

std::vector<ModelInstance> particleInstancesOf(const CloudSnapshot &world, Style style)
{
    const glm::mat4 toStage = stageMatrixOf(world.setup.settings);
    if (style == Style::Surface)
        return {{std::make_shared<Model>(surfaceOf(world).model), toStage}};
    std::vector<ModelInstance> instances;
    for (std::size_t index = 0; index < world.state.groups.size(); ++index) {
        const ParticleGroup &group = world.state.groups[index];
        const ParticleType &type = world.setup.types[index];
        Model model{.ballRadius = static_cast<float>(type.collisionRadius)};
        for (std::size_t each = 0; each < group.size(); ++each) {
            const Rgb colour = shadingOf(type, group.velocities[each]).dark;
            model.dots.push_back(
                {.position = group.places[each], .shading = {.dark = colour, .light = colour}});
        }
        instances.push_back({std::make_shared<Model>(std::move(model)), toStage});
    }
    return instances;
}

std::vector<ModelInstance> solidInstancesOf(const WorldSetup &world)
{
    const auto shadingFrom = [&](int share) {
        const Rgb colour = blend(world.appearance.background, {170, 175, 185}, share);
        return Shading{.dark = colour, .light = colour};
    };
    std::vector<ModelInstance> instances;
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
        Mesh mesh = unitMeshOf(object.shape);
        const glm::mat4 placement = placementOf(object, world.settings);
        for (glm::vec3 &point : mesh.points)
            point = placement * glm::vec4(point, 1);
        instances.push_back({std::make_shared<Model>(Model::of(mesh, shadingFrom(170)))});
    }
    return instances;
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

const Mesh &unitMeshOf(Shape shape)
{
    static const Mesh box = solids::box(glm::vec3(1));
    static const Mesh ball = solids::ellipsoid(glm::vec3(0.5F), 40);
    return shape == Shape::Sphere ? ball : box;
}

Bounds roomBoundsOf(const Settings &settings)
{
    return {{}, 2.0 * glm::dvec3(stageMatrixOf(settings)[3])};
}

} // namespace silt::clouds
