#pragma once

#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/world_setup.h"

namespace silt::cells {

/// Lists all that has to be saved of some bodies. Hashing, compressing and saving all go by this.
std::vector<double> numbersOf(const Bodies &bodies);

/// Returns nothing unless the numbers describe bodies that a world with this setup can have.
/// Whether they agree with its cells is not checked.
std::optional<Bodies> bodiesFrom(std::span<const double> numbers, const WorldSetup &setup);

} // namespace silt::cells
