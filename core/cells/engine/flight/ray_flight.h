#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Advances a flyer that is a ray by one tick. Returns whether it goes on.
bool advanceRay(LiveState &live, Flyer &flyer, const Radiation &ray, Random random);

} // namespace silt::cells
