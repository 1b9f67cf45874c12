#pragma once

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/cells/engine/material.h"

namespace silt::cells {

// Shades run through a material's colours in order, and patterns take the last as the darkest.

inline std::uint32_t pieceBits(int column, int row)
{
    return static_cast<std::uint32_t>(
        scramble(static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint32_t>(column)));
}

inline int grainShade(Point place, std::uint64_t bits)
{
    constexpr int fibreLength = 11;
    const int along = place.x + static_cast<int>(scramble(place.y) % fibreLength);
    const std::uint64_t fibre = pieceBits(along / fibreLength, place.y);
    return static_cast<int>(fibre % (marks::shadeCount - 2) + bits % 3);
}

inline int brickShade(Point place, std::uint64_t bits)
{
    constexpr Size brick{10, 5};
    const int course = place.y / brick.height;
    const int along = place.x + course % 2 * brick.width / 2;
    if (place.y % brick.height == brick.height - 1 || along % brick.width == brick.width - 1)
        return marks::shadeCount - 1;
    const std::uint64_t firing = pieceBits(along / brick.width, course);
    return static_cast<int>(firing % (marks::shadeCount * 5 / 8) + bits % 2);
}

/// The shade of a cell that is placed at `place`, given random bits of its own. Patterns depend on
/// the place alone, so strokes made at different times join up.
inline std::uint8_t shadeAt(Texture texture, Point place, std::uint64_t bits)
{
    switch (texture) {
    case Texture::Grain:
        return static_cast<std::uint8_t>(grainShade(place, bits));
    case Texture::Brick:
        return static_cast<std::uint8_t>(brickShade(place, bits));
    case Texture::Speckle:
        break;
    }
    return bits & marks::shade;
}

} // namespace silt::cells
