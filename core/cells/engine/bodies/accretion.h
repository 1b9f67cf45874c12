#pragma once

#include "core/cells/engine/state/live_state.h"

#include <map>

namespace silt::cells {

/// For each body, the cells that it gains, in its own coordinates.
using Accretion = std::map<BodyId, std::vector<ShapeCell>>;

/// Takes the tracker's newly solid cells. Those that touch a body and no other solid join it, as
/// ice does a floe.
Accretion takeAccretion(LiveState &live);

} // namespace silt::cells
