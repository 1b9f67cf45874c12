#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// A cell that goes from one surface of a liquid to another stands for the whole liquid moving a
/// little. So if it is on fire and the liquid at the `outlet` is not, it becomes like that.
void leaveFireBehind(LiveState &live, Point source, Point outlet);

} // namespace silt::cells
