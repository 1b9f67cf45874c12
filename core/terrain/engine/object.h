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

/// An object that follows its keys, and displaces the matter that it meets.
struct SceneObject
{
    std::string name;
    ShapePointer shape;
    double scale = 1;
    Rgb colour{200, 200, 205};
    /// There is at least one key, and they are sorted by tick.
    std::vector<Keyframe> keys{{}};
    /// How many times the object goes through its keys. Each lap starts where the last one ended.
    int laps = 1;
    std::optional<Spout> spout;
    /// It then rises, falls and leans with the ground, as if its keys were made on level ground.
    bool followsGround = false;

    /// Returns the pose on a smooth curve through the keys that overshoots none of them.
    Pose poseAt(Tick tick) const;
    /// Returns the transform from the shape's coordinates to the grid's, which are in column
    /// widths.
    glm::dmat4 placement(const Pose &pose, double cell) const
    {
        return Pose{pose.position / cell, pose.angles}.matrix(scale / cell);
    }

    bool operator==(const SceneObject &) const = default;
};

} // namespace silt::terrain
