#pragma once

#include "core/terrain/engine/column.h"

namespace silt::terrain {

/// Loose matter that has left the ground, and is falling straight down its column.
struct Clod
{
    Point column;
    Height bottom = 0;
    Height amount = 0;
    Height speed = 0; ///< a tick
    MaterialId material{};

    HeightSpan span() const
    {
        return {bottom, bottom + std::min(amount, highest - bottom), material};
    }
};

constexpr std::size_t mostClods = 1'000'000;

/// A longer drop than this goes through the air. A shorter one takes no time.
constexpr Height shortDrop = 2 * columnWidth;

} // namespace silt::terrain
