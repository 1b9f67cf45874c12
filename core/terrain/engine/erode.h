#pragma once

#include "core/base/workers.h"
#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

/// Runs one tick of sliding. Where an exposed loose span stands higher above a neighbour's floor
/// than its angle of repose allows, part of it slides to that neighbour. Each round decides
/// everything from the ground as it was before the round, so the order of columns cannot matter.
void erode(LiveState &live, const Workers &workers, Simd simd);

} // namespace silt::terrain
