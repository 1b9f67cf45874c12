#pragma once

#include "core/cells/engine/field.h"

namespace silt::cells {

/// Runs the timers of a band's awake patches, and lists the few cells there to which a rule may
/// apply, in an order that does not depend on what sleeps.
std::vector<Point> sieve(Field &field, int band);

} // namespace silt::cells
