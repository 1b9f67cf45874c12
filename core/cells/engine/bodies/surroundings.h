#pragma once

#include "core/cells/engine/state/live_state.h"

// Quick looks around a body, which spare it the work for what is not there. They may also find what
// lies a few cells to the right of the box.

namespace silt::cells {

struct Surroundings
{
    bool hasGround = false; ///< a solid that does not move, or a solid edge
    bool hasPowder = false;
};

Surroundings surroundingsIn(const LiveState &live, const Box &box);

/// Whether a box has any gas, liquid or powder.
bool hasLooseCellsIn(const Grid &grid, const Box &box);

/// Whether a cell is a grain that lies still.
inline bool isSettled(const Grid &grid, Point place)
{
    return grid.size().contains(place) && grid.isPowder(place) && grid.isAtRest(place);
}

} // namespace silt::cells
