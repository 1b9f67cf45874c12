#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Sends cracks into a body from where it was hit, for as far as its cells are too weak for that.
void crack(LiveState &live, const Impact &impact);

} // namespace silt::cells
