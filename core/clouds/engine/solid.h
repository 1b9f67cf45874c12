#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/mesh/mesh.h"

namespace silt::clouds {

/// A collider or the room's walls, prepared for collision tests.
class Solid
{
public:
    struct Ball
    {
        float radius = 0;
        /// A grain grips any solid that has some friction at least as well as it grips its own
        /// kind.
        float friction = 0;
    };

    explicit Solid(const SceneObject &collider);
    explicit Solid(const Settings &room);

    /// Calls `visit(normal, distance)` for each face that is within reach of a place. The distance
    /// is below zero behind the face. A container is hollow only to what has come from inside it.
    template<typename Visit>
    void forEachFaceNear(glm::vec3 place, glm::vec3 from, float reach, const Visit &visit) const
    {
        const auto face = [&](glm::vec3 normal, float distance) {
            if (distance < reach)
                visit(normal, distance);
        };
        const glm::vec3 local = m_isRoom ? place : (place - m_centre) * m_axes;
        const bool isWithin = m_isRoom || (m_isContainer && contains(from));
        if (m_shape == Shape::Mesh) {
            if (const std::optional<Face> found = meshFaceNear(place, from, reach))
                face(found->normal, found->distance);
        } else if (m_shape == Shape::Plane) {
            face(m_axes[1], local.y);
        } else if (m_shape == Shape::Sphere) {
            const float distance = glm::length(local);
            const float side = isWithin ? -1 : 1;
            face((distance > 0 ? (place - m_centre) / distance : m_axes[1]) * side,
                 (distance - m_box.high.x) * side);
        } else if (isWithin) {
            for (int axis = 0; axis < 3; ++axis) {
                face(m_axes[axis], local[axis] - m_box.low[axis]);
                face(-m_axes[axis], m_box.high[axis] - local[axis]);
            }
        } else if (const glm::vec3 beyond = local - glm::clamp(local, m_box.low, m_box.high);
                   glm::dot(beyond, beyond) > 0) {
            face(m_axes * glm::normalize(beyond), glm::length(beyond));
        } else {
            const glm::vec3 depths = m_box.high - glm::abs(local);
            const int axis =
                depths.y <= std::min(depths.x, depths.z) ? 1 : (depths.x <= depths.z ? 0 : 2);
            face(local[axis] < 0 ? -m_axes[axis] : m_axes[axis], -depths[axis]);
        }
    }

    /// This quick test may return true even where `repel()` would do nothing.
    bool mayTouch(glm::vec3 place, float radius) const
    {
        const glm::vec3 gaps = glm::min(place - m_box.low, m_box.high - place);
        return !m_isRoom || m_isThin || std::min(std::min(gaps.x, gaps.y), gaps.z) < radius;
    }

    /// Puts a particle back on the surface if it has entered the solid in the last `seconds`.
    void repel(glm::vec3 &place, glm::vec3 from, glm::vec3 &velocity, Ball ball,
               float seconds) const
    {
        if (m_isThin) {
            stopAtSheets(place, from, velocity);
            return;
        }
        const float radius = ball.radius;
        const float friction = m_friction > 0 ? std::max(m_friction, ball.friction) : 0;
        forEachFaceNear(place, from, radius, [&](glm::vec3 normal, float distance) {
            place += normal * (radius - distance);
            if (const float approach = -glm::dot(velocity, normal); approach > 0) {
                const glm::vec3 sliding = velocity + normal * approach;
                const float speed = glm::length(sliding);
                const float braking = friction * approach;
                const glm::vec3 lost = speed > braking ? sliding * (braking / speed) : sliding;
                velocity = sliding - lost + normal * (approach * m_bounce);
                // Without this, the particle would creep down a slope that should hold it.
                place -= lost * seconds;
            }
        });
        // In a sharp crease, one face can push a particle through the other.
        if (m_mesh && m_mesh->tree.firstCrossing(inMesh(from), inMesh(place))) {
            place = from;
            velocity = {};
        }
    }

    /// Returns whether a new particle there would be buried.
    bool covers(glm::vec3 place) const;

private:
    struct Face
    {
        glm::vec3 normal{};
        float distance = 0;
    };

    /// A mesh is a shell that stops particles on either side, so it may be thin or open.
    std::optional<Face> meshFaceNear(glm::vec3 place, glm::vec3 from, float reach) const;
    float meshWidth() const { return std::max(2 * m_box.high.x, 1e-6F); }
    glm::vec3 inMesh(glm::vec3 place) const { return (place - m_centre) * m_axes / meshWidth(); }

    void stopAtSheets(glm::vec3 &place, glm::vec3 from, glm::vec3 &velocity) const
    {
        const auto sideOf = [this](glm::vec3 point) {
            return glm::ivec3(glm::greaterThan(point, m_box.low))
                   + glm::ivec3(glm::greaterThan(point, m_box.high));
        };
        const glm::bvec3 crosses = glm::notEqual(sideOf(from), sideOf(place));
        place = glm::clamp(glm::mix(place, from, crosses), -farthest, farthest);
        velocity = glm::mix(velocity, glm::vec3(), crosses);
    }

    bool contains(glm::vec3 place) const
    {
        const glm::vec3 local = (place - m_centre) * m_axes;
        return m_shape == Shape::Sphere ? glm::length(local) <= m_box.high.x
                                        : local == glm::clamp(local, m_box.low, m_box.high);
    }

    bool m_isRoom = false;
    bool m_isThin = false;
    Shape m_shape = Shape::Box;
    bool m_isContainer = false;
    glm::vec3 m_centre{};
    glm::mat3 m_axes{1};
    Bounds m_box; ///< in the solid's own axes
    float m_friction = 0;
    float m_bounce = 0;
    MeshPointer m_mesh;
};

/// The walls come last, so that nothing is pushed through them.
std::vector<Solid> solidsOf(const WorldSetup &setup);

} // namespace silt::clouds
