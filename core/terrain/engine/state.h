#pragma once

#include "core/base/hasher.h"
#include "core/terrain/engine/clod.h"
#include "core/terrain/engine/ground.h"
#include "core/terrain/engine/live_object.h"

namespace silt::terrain {

/// The first ticks at which an object fell behind its keys.
struct Delays
{
    std::optional<Tick> byWork;
    std::optional<Tick> byObstacle;
};

/// A world at one tick. It is cheap to copy, except for the clods.
struct State
{
    Tick tick = 0;
    ColumnTiles tiles;
    std::vector<Clod> clods;
    /// There is one entry for each active object.
    std::vector<ObjectState> liveObjects;
    Volumes compacted;
    /// This is a reading of the previous step, so it is neither hashed nor saved.
    int movingColumns = 0;
    /// These are only for warnings, so they are neither hashed nor saved.
    Delays delays;

    /// Returns the state of a world before its first tick.
    static State atStart(const WorldSetup &setup, ColumnTiles tiles);

    Hash hash() const;
    /// Counts the matter afresh, including what is in the ground, falling and compacted.
    Volumes volumes() const;
    std::size_t bytes() const;
};

} // namespace silt::terrain
