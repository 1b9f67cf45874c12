#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Lets the player change to the next tool, and use the chosen one.
void useTools(LiveState &live, const Actor &player, Buttons pressed);

} // namespace silt::cells
