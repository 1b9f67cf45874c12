#pragma once

#include <compare>
#include <cstdint>

namespace silt {

/// An sRGB colour.
struct Rgb
{
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// Reads a colour from 0xAARRGGBB, ignoring alpha.
    static constexpr Rgb unpack(std::uint32_t value)
    {
        return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value)};
    }

    /// Returns the colour as 0xAARRGGBB.
    constexpr std::uint32_t packed(std::uint8_t alpha = 255) const
    {
        return std::uint32_t{alpha} << 24 | std::uint32_t{red} << 16 | std::uint32_t{green} << 8
               | blue;
    }

    friend auto operator<=>(Rgb, Rgb) = default;
};

/// The colour that lies `share` 255ths of the way between two others.
constexpr Rgb blend(Rgb from, Rgb to, int share)
{
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>((a * (255 - share) + b * share + 127) / 255);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

} // namespace silt
