#pragma once

#include "core/terrain/engine/footing.h"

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
    /// Only an object that follows the ground has one.
    std::optional<Footing> footing;
    /// How far it went in the last tick, in metres. It is only a reading, so it is not hashed.
    glm::dvec3 lastMove{};

    /// Returns the state of an object that has not met the ground yet.
    static ObjectState at(Tick tick, const SceneObject &object, const WorldSetup &setup,
                          const ColumnReader &ground);
    /// Returns where the object should be at a tick, and brings its footing up to date.
    Pose aimAt(Tick tick, const SceneObject &object, const WorldSetup &setup,
               const ColumnReader &ground);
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
    ColumnCast castAt(const Pose &pose, const WorldSetup &setup);
};

} // namespace silt::terrain
