#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Returns the highest cell of a fuel that a fixed solid can draw up to a place.
std::optional<Point> wickedFuelOf(const LiveState &live, Point wick);
/// Whether a fixed solid lies within such a fuel, where it cannot catch fire.
bool isBuriedWick(const LiveState &live, Point place);

} // namespace silt::cells
