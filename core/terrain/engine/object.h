#pragma once

#include "core/base/tick.h"
#include "core/mesh/pose.h"
#include "core/terrain/engine/material.h"

namespace silt::terrain {

/// A closed mesh, in metres.
struct Shape
{
    Shape(std::string id, Mesh closed);

    std::string name;
    Mesh mesh;
    Bounds bounds;
};

using ShapePointer = std::shared_ptr<const Shape>;

struct Keyframe
{
    Tick tick = 0;
    Pose pose;

    bool operator==(const Keyframe &) const = default;
};

/// Makes an object pour from its origin.
struct Spout
{
    MaterialId material{};
    double litresASecond = 1;
    Tick until = lastTick;

    bool operator==(const Spout &) const = default;
};

/// Something that goes where it is told, and that matter has to give way to.
struct SceneObject
{
    std::string name;
    ShapePointer shape;
    double scale = 1;
    Rgb colour{200, 200, 205};
    /// At least one, by rising tick.
    std::vector<Keyframe> keys{{}};
    /// How often it goes through them, each time from where it has got to.
    int laps = 1;
    std::optional<Spout> spout;

    /// On a smooth curve through the keys, which overshoots none of them.
    Pose poseAt(Tick tick) const;
    /// From its shape to the grid, in columns' widths.
    glm::dmat4 placement(const Pose &pose, double cell) const
    {
        return Pose{pose.position / cell, pose.angles}.matrix(scale / cell);
    }

    bool operator==(const SceneObject &) const = default;
};

} // namespace silt::terrain
