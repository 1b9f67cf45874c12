#pragma once

#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

/// What a world has to remember of an object.
struct BodyState
{
    Pose pose;
    /// Until its first tick an object is only seen, and the ground has not given way to it.
    bool isPlaced = false;
    /// How far its load has come toward the next column, in units of height.
    Point slip{columnWidth / 2, columnWidth / 2};
};

/// An object in a live world.
struct Body
{
    SceneObject object;
    BodyState state;
    Cast cast;
    /// What is cast: the shape, or less of it where it is finer than the columns can tell.
    ShapePointer hull;

    glm::dmat4 toGrid(double cell) const { return object.placement(state.pose, cell); }
    void recast(const WorldSetup &setup);
};

} // namespace silt::terrain
