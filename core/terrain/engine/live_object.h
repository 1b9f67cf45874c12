#pragma once

#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

/// What a world has to remember of an object.
struct ObjectState
{
    Pose pose;
    /// This is false until the object's first tick. Until then it is drawn, but has displaced no
    /// ground.
    bool isPlaced = false;
    /// How far the object's load has moved toward the next column, in height units.
    Point slip{columnWidth / 2, columnWidth / 2};
};

/// An object in a live world.
struct LiveObject
{
    SceneObject object;
    ObjectState state;
    ColumnCast cast;
    /// The mesh that is cast: the object's shape, coarsened if it is finer than the columns can
    /// show.
    ShapePointer castShape;

    glm::dmat4 toGrid(double cell) const { return object.placement(state.pose, cell); }
    void recast(const WorldSetup &setup);
};

} // namespace silt::terrain
