#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Asserts what every pass relies on and has to keep. It reads the whole world, so it is slow.
void assertInvariants(const LiveState &live);

} // namespace silt::cells
