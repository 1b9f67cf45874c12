#pragma once

#include "core/base/hasher.h"
#include "core/terrain/engine/body.h"
#include "core/terrain/engine/clod.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// A world at one tick. Cheap to copy, but for the clods.
struct State
{
    Tick tick = 0;
    ColumnTiles tiles;
    std::vector<Clod> clods;
    /// One for each active object.
    std::vector<BodyState> bodies;
    Volumes compacted;
    /// A reading of the tick that led here, and so neither hashed nor saved.
    int movingColumns = 0;
    /// For a warning, and likewise neither hashed nor saved.
    std::optional<Tick> firstLaggingTick;

    /// Before its first tick.
    static State atStart(const WorldSetup &setup, ColumnTiles tiles);

    Hash hash() const;
    /// Counted afresh: in the ground, in the air, and compacted.
    Volumes volumes() const;
    std::size_t bytes() const;
};

} // namespace silt::terrain
