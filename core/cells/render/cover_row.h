#pragma once

#include "core/cells/render/pixel.h"

namespace silt::cells {

using PieceRow = std::array<Pixel, pieceSide>;

/// How the pixels of a picture go over surfaces. All three are in 256ths.
struct CoverShares
{
    unsigned opacity = 256;
    unsigned lit = 256;
    unsigned unlit = 0;
};

/// Covers a row of a piece with pixels whose colours have not been multiplied by their alpha. The
/// alpha of each unlit surface becomes that of all that has covered it.
void coverRow(const PieceRow &pixels, CoverShares shares, int y, Surfaces &surfaces);

} // namespace silt::cells
