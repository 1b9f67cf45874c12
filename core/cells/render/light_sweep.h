#pragma once

#include "core/cells/render/medium.h"

namespace silt::cells {

// Both functions return the light that arrives at each texel, as a mean over all directions.

/// Follows the light of whatever glows. `texelCells` is the side of a texel.
Texels<Channels> sweepGlow(const Texels<Medium> &medium, int texelCells);
/// Follows the light of the sky, from above the top row. It is 1 in the open.
Texels<Channels> sweepSky(const Texels<Medium> &medium);

/// Air takes a share of a glow, so that next to none of it gets this many cells far.
constexpr int glowReach = 256;

} // namespace silt::cells
