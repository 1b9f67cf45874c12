#pragma once

#include "core/cells/render/pixel.h"

namespace silt::cells {

/// The part of a world that is to be drawn, and how.
struct PictureView
{
    /// Without light, each cell also has its plain colour, which suits editing.
    enum class Lighting { Lit, Unlit };

    Box cells;
    int step = 1; ///< the side of a pixel in cells: a power of two up to `tileSide`
    Lighting lighting = Lighting::Lit;

    /// Returns the largest step whose pixels are at most this many cells wide.
    static int stepFor(double cellsPerPixel);

    friend bool operator==(const PictureView &, const PictureView &) = default;
};

/// Which pieces a view needs. The boxes count in pieces, and each holds the one before.
struct PictureLayout
{
    PictureLayout() = default;
    PictureLayout(Size world, const PictureView &view);

    Size pixels; ///< those of the whole world
    Box drawn;
    Box read; ///< their looks reach into the drawn pieces
    Box lit;  ///< their light and shadow do
    Box all;
    int texelSide = 4; ///< in pixels
};

} // namespace silt::cells
