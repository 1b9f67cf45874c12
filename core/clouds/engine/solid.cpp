#include "core/clouds/engine/solid.h"

namespace silt::clouds {

Solid::Solid(const SceneObject &collider)
    : m_shape(collider.shape)
    , m_isContainer(collider.isContainer)
    , m_centre(collider.pose.position)
    , m_axes(collider.pose.rotation())
    , m_box{-collider.extent() / 2.0, collider.extent() / 2.0}
    , m_friction(static_cast<float>(collider.friction))
    , m_bounce(static_cast<float>(collider.bounce))
{
}

Solid::Solid(const Settings &room)
    : m_isRoom(true)
    , m_box{-room.size / 2.0, room.size / 2.0}
    , m_friction(static_cast<float>(room.friction))
{
    if (room.walls == Walls::None)
        m_box = {glm::vec3(-farthest), glm::vec3(farthest)};
    if (room.walls == Walls::OpenTop)
        m_box.high.y = farthest;
}

std::vector<Solid> solidsOf(const WorldSetup &setup)
{
    std::vector<Solid> solids;
    for (const SceneObject &object : setup.objects.active()) {
        if (object.isOn && object.role == SceneObject::Role::Collider)
            solids.emplace_back(object);
    }
    solids.emplace_back(setup.settings);
    return solids;
}

} // namespace silt::clouds
