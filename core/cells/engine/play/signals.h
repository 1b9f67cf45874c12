#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Works out the signal of every object for this tick: triggers from the world, and the rest from
/// their inputs.
void updateSignals(LiveState &live);

} // namespace silt::cells
