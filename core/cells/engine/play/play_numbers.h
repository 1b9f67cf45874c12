#pragma once

#include "core/cells/engine/play/play_state.h"

namespace silt::cells {

/// Lists all that has to be saved of a play. Hashing, compressing and saving all go by this.
std::vector<double> numbersOf(const PlayState &play);

/// Returns nothing unless the numbers describe a play that a world with this setup can have.
std::optional<PlayState> playFrom(std::span<const double> numbers, const WorldSetup &setup);

} // namespace silt::cells
