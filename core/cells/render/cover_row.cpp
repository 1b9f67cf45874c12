#include "core/cells/render/cover_row.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/render/cover_row.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// This is a plain loop, which Highway has the compiler vectorise for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

void coverPixels(PieceRow pixels, CoverShares shares, int first, Surfaces &surfaces)
{
    for (int x = 0; x < pieceSide; ++x) {
        const unsigned opacity = in256ths(alphaOf(pixels[x])) * shares.opacity / 256;
        const Pixel colour = scaled(pixels[x] | alphaMask, opacity);
        surfaces.cover(first + x,
                       {scaled(colour & colourMask, shares.lit),
                        scaled(colour & colourMask, shares.unlit) | (colour & alphaMask)},
                       opacity);
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(coverPixels);

void coverRow(const PieceRow &pixels, CoverShares shares, int y, Surfaces &surfaces)
{
    HWY_DYNAMIC_DISPATCH(coverPixels)(pixels, shares, y * pieceSide, surfaces);
}

} // namespace silt::cells
#endif
