#pragma once

#include "core/base/tick.h"
#include "core/clouds/engine/particle_type.h"
#include "core/mesh/pose.h"

namespace silt::clouds {

enum class Shape { Box, Sphere, Plane };

/// What a cloud or an emitter makes.
struct Source
{
    TypeId type{};
    glm::dvec3 velocity{}; ///< in the object's own axes
    double spin = 0;       ///< degrees a second about the object's Y
    double spread = 0;     ///< the most speed that is added at random

    bool operator==(const Source &) const = default;
};

struct SceneObject
{
    /// A cloud fills its shape once, and an emitter goes on doing so.
    enum class Role { Cloud, Emitter, Collider };

    Role role = Role::Cloud;
    std::string name;
    bool isOn = true;
    /// Only a collider can be a plane, which is solid on the negative side of its own Y axis.
    Shape shape = Shape::Box;
    Pose pose;
    /// A sphere uses only the first component, as its diameter.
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

    glm::dvec3 extent() const { return shape == Shape::Sphere ? glm::dvec3(size.x) : size; }
    bool operator==(const SceneObject &) const = default;
};

} // namespace silt::clouds
