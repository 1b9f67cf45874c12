#pragma once

#include "core/formats/heights/height_grid.h"

namespace silt {

/// Finds small groups of samples that sudden jumps part from all the ground around them, and fills
/// them in from that ground. Slopes, summits, cliffs and ridges stay. Returns the number of
/// changes.
std::size_t removeSpikes(HeightGrid &grid);

} // namespace silt
