#pragma once

#include "core/cells/engine/state/live_state.h"

// These functions connect the grid of cells to the coarser grid of the air.

namespace silt::cells {

/// Notes which blocks of a band's stale patches are open, and how much heat their cells give the
/// air.
void updateAirBlocks(LiveState &live, int band);

/// Lists the columns of the cells in a row that air might carry: gases, and grains with air above
/// or beside them.
void findExposed(const LiveState &live, int y, std::vector<int> &columns);

} // namespace silt::cells
