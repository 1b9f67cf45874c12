#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Gives a live world other materials or settings. The table may have grown, but its ids have to
/// keep their meaning. Every cell keeps its temperature, and drops what its material no longer has.
void reconfigure(LiveState &live, const WorldSetup &setup);

} // namespace silt::cells
