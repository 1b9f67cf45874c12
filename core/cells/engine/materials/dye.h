#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"
#include "core/base/tick.h"

namespace silt::cells {

/// A colour for cells to carry in place of their material's.
struct Dye
{
    Rgb colour;
    bool isRainbow = false; ///< if set, place and time decide the colour instead

    Rgb colourAt(Point place, Tick tick) const
    {
        if (!isRainbow)
            return colour;
        constexpr int turn = 360;
        const auto channel = [hue = static_cast<int>((place.x + place.y + tick) % turn)](int peak) {
            const int distance = std::abs((hue - peak + turn + turn / 2) % turn - turn / 2);
            return static_cast<std::uint8_t>(std::clamp(3 * (turn / 3 - distance), 0, 180) + 65);
        };
        return {channel(0), channel(turn / 3), channel(2 * turn / 3)};
    }
};

} // namespace silt::cells
