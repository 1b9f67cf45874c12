#include "core/clouds/formats/picture/scenery.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/mesh/solids.h"

#include <glm/gtc/matrix_transform.hpp>

namespace silt::clouds {

std::vector<Prop> particlePropsOf(const CloudSnapshot &world, Style style)
{
    const glm::mat4 toStage = stageMatrixOf(world.setup.settings);
    if (style == Style::Surface)
        return {{std::make_shared<Model>(surfaceOf(world).model), toStage}};
    std::vector<Prop> props;
    for (std::size_t index = 0; index < world.state.swarms.size(); ++index) {
        const Swarm &swarm = world.state.swarms[index];
        const ParticleType &type = world.setup.types[index];
        Model model{.ballRadius = static_cast<float>(type.collisionRadius)};
        for (std::size_t each = 0; each < swarm.size(); ++each) {
            const Rgb colour = finishOf(type, swarm.velocities[each]).dark;
            model.dots.push_back(
                {.position = swarm.places[each], .finish = {.dark = colour, .light = colour}});
        }
        props.push_back({std::make_shared<Model>(std::move(model)), toStage});
    }
    return props;
}

std::vector<Prop> solidPropsOf(const WorldSetup &world)
{
    const auto finishFrom = [&](int share) {
        const Rgb colour = blend(world.appearance.background, {170, 175, 185}, share);
        return Finish{.dark = colour, .light = colour};
    };
    std::vector<Prop> props;
    if (world.settings.walls != Walls::None) {
        const std::array corners = roomBoundsOf(world.settings).corners();
        Model floor;
        floor.addQuad({corners[0], corners[4], corners[5], corners[1]}, {0, 1, 0}, finishFrom(45));
        props.push_back({std::make_shared<Model>(std::move(floor))});
    }
    for (const SceneObject &object : world.objects.active()) {
        if (object.role != SceneObject::Role::Collider || !object.isOn
            || (object.isContainer && object.shape != Shape::Plane))
            continue;
        Mesh mesh = unitMeshOf(object.shape);
        const glm::mat4 placement = placementOf(object, world.settings);
        for (glm::vec3 &point : mesh.points)
            point = placement * glm::vec4(point, 1);
        props.push_back({std::make_shared<Model>(Model::of(mesh, finishFrom(170)))});
    }
    return props;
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
