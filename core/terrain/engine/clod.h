#pragma once

#include "core/terrain/engine/column.h"

namespace silt::terrain {

/// Loose matter that has left the ground, and is falling straight down its column.
struct Clod
{
    Point column;
    Height bottom = 0;
    Height amount = 0;
    Height speed = 0; ///< in height units a tick
    MaterialId material{};

    HeightSpan span() const
    {
        return {bottom, bottom + std::min(amount, highest - bottom), material};
    }
};

constexpr std::size_t maxClods = 1'000'000;

/// Matter that drops further than this falls as a clod. A shorter drop takes no time.
constexpr Height shortDrop = 2 * columnWidth;

} // namespace silt::terrain
