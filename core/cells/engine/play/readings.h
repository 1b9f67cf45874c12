#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"
#include "core/goals/measurable.h"

namespace silt::cells {

/// Measures a region, for a probe.
Reading readingIn(const WorldSetup &setup, const State &state, Quantity quantity, const Zone &zone,
                  SubstanceFilter filter);
/// Returns a place where something has moved, if there is one.
std::optional<Place> movementBetween(const State &earlier, const State &state);

} // namespace silt::cells
