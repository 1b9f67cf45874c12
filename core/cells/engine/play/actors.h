#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Moves the player by the input and the creatures by their own minds, and hurts them.
void moveActors(LiveState &live);

} // namespace silt::cells
