#pragma once

#include "core/base/tick.h"
#include "core/clouds/engine/particle_type.h"
#include "core/mesh/pose.h"
#include "core/mesh/triangle_tree.h"

#include <memory>

namespace silt::clouds {

enum class Shape { Box, Sphere, Ring, Plane, Mesh };

/// A collider's mesh, with its middle at the origin and its longest side 1.
struct ColliderMesh
{
    std::string id;
    TriangleTree tree;
};

using MeshPointer = std::shared_ptr<const ColliderMesh>;

/// Particles that an emitter makes all at once, from its start on.
struct Burst
{
    int count = 100;
    std::optional<int> every; ///< in ticks; without it there is one burst

    bool operator==(const Burst &) const = default;
};

/// What a cloud or an emitter makes.
struct Source
{
    TypeId type{};
    glm::dvec3 velocity{};  ///< in the object's own axes
    double spin = 0;        ///< degrees a second about the object's Y
    double spread = 0;      ///< the most speed that is added at random
    double outward = 0;     ///< the speed away from the object's middle
    double speedSpread = 0; ///< the share by which the whole speed may be higher or lower

    bool operator==(const Source &) const = default;
};

struct SceneObject
{
    /// A cloud fills its shape once, and an emitter goes on doing so.
    enum class Role { Cloud, Emitter, Collider };

    Role role = Role::Cloud;
    std::string name;
    bool isOn = true;
    /// A ring lies round the object's Y, and cannot be a collider. Only a collider can be a mesh,
    /// or a plane, which is solid on the negative side of its own Y.
    Shape shape = Shape::Box;
    Pose pose;
    /// A sphere, a ring and a mesh use only the first component, as their greatest width.
    glm::dvec3 size{1};

    Source source;
    int count = 1000;  ///< particles in a cloud
    double rate = 300; ///< particles a second from an emitter
    int start = 0;
    std::optional<int> end;

    // These three apply only to a collider.
    bool isContainer = false;
    double friction = 0.2;
    double bounce = 0;

    MeshPointer mesh;
    std::optional<Burst> burst;
    double orbit = 0; ///< degrees a second by which an emitter goes round the room's upright axis
    /// A cloud then has as many rows along each axis, whatever its proportions.
    bool hasEqualRows = false;
    /// How far a cloud's particles may lie from their rows. The default is just enough to topple.
    std::optional<double> jitter;

    bool hasOneWidth() const { return shape != Shape::Box && shape != Shape::Plane; }
    glm::dvec3 extent() const { return hasOneWidth() ? glm::dvec3(size.x) : size; }
    bool operator==(const SceneObject &) const = default;
};

} // namespace silt::clouds
