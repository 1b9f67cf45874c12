#include "core/clouds/engine/solid.h"

#include <algorithm>

namespace silt::clouds {

Solid::Solid(const SceneObject &collider)
    : m_shape(collider.shape)
    , m_isContainer(collider.isContainer)
    , m_centre(collider.pose.position)
    , m_axes(collider.pose.rotation())
    , m_box{-collider.extent() / 2.0, collider.extent() / 2.0}
    , m_friction(static_cast<float>(collider.friction))
    , m_bounce(static_cast<float>(collider.bounce))
    , m_mesh(collider.mesh)
{
}

Solid::Solid(const Settings &room)
    : m_isRoom(true)
    , m_isThin(room.hasThinWalls)
    , m_box{-room.size / 2.0, room.size / 2.0}
    , m_friction(static_cast<float>(room.friction))
{
    if (room.walls == Walls::None)
        m_box = {glm::vec3(-farthest), glm::vec3(farthest)};
    if (room.walls == Walls::OpenTop)
        m_box.high.y = farthest;
}

bool Solid::covers(glm::vec3 place) const
{
    if (m_mesh) {
        // From inside, the first face along each of two opposite ways is seen from behind.
        const glm::vec3 local = inMesh(place);
        return std::ranges::all_of(std::array{-2.F, 2.F}, [&](float way) {
            const auto crossing = m_mesh->tree.firstCrossing(local, local + glm::vec3(0, way, 0));
            return crossing && crossing->normal.y * way > 0;
        });
    }
    bool isBehindAFace = false;
    forEachFaceNear(place, place, 0, [&](glm::vec3, float) { isBehindAFace = true; });
    return isBehindAFace;
}

std::optional<Solid::Face> Solid::meshFaceNear(glm::vec3 place, glm::vec3 from, float reach) const
{
    const glm::vec3 start = inMesh(from);
    const glm::vec3 end = inMesh(place);
    if (const auto crossing = m_mesh->tree.firstCrossing(start, end)) {
        const float approach = glm::dot(end - start, crossing->normal);
        return Face{m_axes * (approach < 0 ? crossing->normal : -crossing->normal),
                    -std::abs(approach) * (1 - crossing->share) * meshWidth()};
    }
    const glm::vec3 away = end - m_mesh->tree.nearestTo(end, reach / meshWidth()).value_or(end);
    const float distance = glm::length(away);
    return distance > 0 ? std::optional(Face{m_axes * (away / distance), distance * meshWidth()})
                        : std::nullopt;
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
