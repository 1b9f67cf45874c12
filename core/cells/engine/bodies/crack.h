#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Whether a material breaks into something that is left lying.
bool isBrittle(const MaterialTable &materials, MaterialId id);

/// Sends cracks into a body from where it was hit, for as far as its cells are too weak for that.
void crack(LiveState &live, Impact impact);

} // namespace silt::cells
