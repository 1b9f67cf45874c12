#pragma once

#include "core/cells/engine/bodies/contacts.h"
#include "core/cells/engine/bodies/fluid_load.h"

namespace silt::cells {

/// Moves the awake bodies through one round, under their loads, contacts and joints. `loads` has an
/// entry for each of `awake`. The cells stay where they are.
void solveBodies(LiveState &live, std::span<const BodyId> awake, std::span<const FluidLoad> loads,
                 std::span<Touch> touches);

} // namespace silt::cells
