#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/state/cell.h"

namespace silt::cells {

/// A cell that has left the grid to fly freely, until it hits something and lands.
struct Flyer
{
    /// Positions and velocities are in fixed point, with this many units per cell.
    static constexpr int unit = 256;
    static constexpr int maxSpeed = 16;
    static constexpr double gravity = 0.1; ///< cells per tick, gained each tick
    static constexpr std::size_t maxCount = 65536;

    Cell cell;
    Point position;
    Point velocity;

    Point place() const { return {position.x / unit, position.y / unit}; }

    friend bool operator==(const Flyer &, const Flyer &) = default;
};

} // namespace silt::cells
