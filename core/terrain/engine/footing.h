#pragma once

#include "core/terrain/engine/world_setup.h"

#include <functional>
#include <glm/vec2.hpp>

namespace silt::terrain {

using ColumnReader = std::function<Column(Point)>;

/// The lie of the land round an object that follows the ground, in metres.
struct Footing
{
    double datum = 0; ///< the ground's height at the object's first key
    glm::dvec2 place{};
    double height = 0;
    glm::dvec2 slope{};

    static Footing atStart(const SceneObject &object, const WorldSetup &setup,
                           const ColumnReader &ground);

    /// Goes on to where the object now is. It changes only as far as the object travels, so that a
    /// planted foot stays still.
    void moveTo(const Pose &pose, const SceneObject &object, const WorldSetup &setup,
                const ColumnReader &ground);
    /// Returns a pose of the object's keys as it lies on this ground.
    Pose carrying(Pose pose, const SceneObject &object) const;
};

} // namespace silt::terrain
