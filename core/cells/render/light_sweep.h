#pragma once

#include "core/cells/render/medium.h"

namespace silt::cells {

/// The daylight along the edges of a grid, for each texel. Without it the top is open sky, and the
/// world is taken to go on beyond each side as it is there.
struct SkyBorder
{
    std::vector<Channels> top;
    std::vector<Channels> left;
    std::vector<Channels> right;
};

// Both functions return the light that arrives at each texel, as a mean over all directions.

/// Follows the light of whatever glows. `texelCells` is the side of a texel.
Texels<Channels> sweepGlow(const Texels<Medium> &medium, int texelCells);
/// Follows the light of the sky, from above the top row. It is 1 in the open.
Texels<Channels> sweepSky(const Texels<Medium> &medium, const SkyBorder &border);

/// Air takes a share of a glow, so that next to none of it gets this many cells far.
constexpr int glowReach = 256;

} // namespace silt::cells
