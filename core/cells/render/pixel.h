#pragma once

#include "core/base/colour.h"
#include "core/base/tile_map.h"

#include <array>

namespace silt::cells {

/// Four bytes as 0xAARRGGBB. The functions here treat all four alike.
using Pixel = std::uint32_t;
/// Red, green, blue and one more, in a vector of the compiler's.
using Channels = float __attribute__((vector_size(16)));

/// A picture is drawn and remembered in square pieces with this many pixels a side.
constexpr int pieceSide = tileSide;
constexpr int pieceArea = pieceSide * pieceSide;

constexpr Pixel colourMask = 0xffffff;
constexpr Pixel alphaMask = ~colourMask;

constexpr unsigned alphaOf(Pixel pixel)
{
    return pixel >> 24;
}

/// Converts a share from 255ths to 256ths, so that a shift can take the place of a division.
constexpr unsigned in256ths(unsigned share)
{
    return share + (share >> 7);
}

/// Multiplies by `share` 256ths, which must not be more than one.
constexpr Pixel scaled(Pixel pixel, unsigned share)
{
    constexpr Pixel even = 0x00ff00ff;
    return ((pixel & even) * share >> 8 & even) | ((pixel >> 8 & even) * share & ~even);
}

/// Returns the pixel that lies `share` 256ths of the way between two others.
constexpr Pixel mixed(Pixel from, Pixel to, unsigned share)
{
    constexpr Pixel even = 0x00ff00ff;
    const unsigned rest = 256 - share;
    return (((from & even) * rest + (to & even) * share) >> 8 & even)
           | (((from >> 8 & even) * rest + (to >> 8 & even) * share) & ~even);
}

constexpr Rgb brightened(Rgb colour, int percent)
{
    const auto channel = [percent](int value) {
        return static_cast<std::uint8_t>(std::min(value * percent / 100, 255));
    };
    return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

constexpr int lumaOf(Rgb colour)
{
    return (77 * colour.red + 150 * colour.green + 29 * colour.blue) >> 8;
}

/// Returns channels from 0 to 1.
inline Channels channelsOf(Rgb colour, float fourth = 0)
{
    constexpr float unit = 1.F / 255;
    return Channels{static_cast<float>(colour.red), static_cast<float>(colour.green),
                    static_cast<float>(colour.blue), 255 * fourth}
           * unit;
}

/// Returns the amounts of light in a colour. A screen's curve is nearer to the square, but colours
/// would look washed out once they had lit something.
inline Channels lightOf(Rgb colour)
{
    const Channels channels = channelsOf(colour);
    return channels * channels * channels;
}

/// Takes channels from 0 to 1, and limits any that are higher.
inline Pixel pixelOf(Channels channels)
{
    using Wholes = int __attribute__((vector_size(16)));
    const Wholes bytes =
        __builtin_convertvector((channels < 1 ? channels : 1) * 255 + 0.5F, Wholes);
    return static_cast<Pixel>(bytes[3]) << 24 | bytes[0] << 16 | bytes[1] << 8 | bytes[2];
}

inline Channels greaterOf(Channels first, Channels second)
{
    return first > second ? first : second;
}

/// A pixel before light falls on it. Its colour will be `lit` times the light, plus `unlit`.
struct Surface
{
    Pixel lit = 0;   ///< its alpha says how far the depth of a liquid darkens the pixel
    Pixel unlit = 0; ///< its alpha says how much of the glow in the air shows

    /// Covers it with another, whose colours have been multiplied by `opacity` 256ths already.
    void cover(Surface over, unsigned opacity)
    {
        lit = scaled(lit, 256 - opacity) + over.lit;
        unlit = scaled(unlit, 256 - opacity) + over.unlit;
    }

    /// Covers it with a colour of which `unlitShare` 256ths need no light.
    void cover(Pixel colour, unsigned opacity, unsigned unlitShare)
    {
        const Pixel shown = scaled(colour & colourMask, opacity);
        const Pixel own = scaled(shown, unlitShare);
        cover({shown - own, own}, opacity);
    }
};

/// The surfaces of a piece, as planes that a loop can take many pixels of at once.
struct Surfaces
{
    std::array<Pixel, pieceArea> lit;
    std::array<Pixel, pieceArea> unlit;

    Surface at(int index) const { return {lit[index], unlit[index]}; }
    void set(int index, Surface surface)
    {
        lit[index] = surface.lit;
        unlit[index] = surface.unlit;
    }
    void cover(int index, Surface over, unsigned opacity)
    {
        Surface surface = at(index);
        surface.cover(over, opacity);
        set(index, surface);
    }
};

} // namespace silt::cells
