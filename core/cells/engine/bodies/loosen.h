#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Returns the pieces of solid that the tracker's cuts have parted from what held them. The cells
/// of each are in reading order.
std::vector<std::vector<Point>> findLoosePieces(LiveState &live);

} // namespace silt::cells
