#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/cell.h"

namespace silt::cells {

/// A cell that has left the grid to fly freely, until it hits something and lands.
struct Flyer
{
    /// Positions and velocities count in this many parts of a cell.
    static constexpr int unit = 256;
    static constexpr int topSpeed = 16;
    static constexpr double gravity = 0.1; ///< cells a tick, each tick
    static constexpr std::size_t mostAtOnce = 65536;

    Cell cell;
    Point position;
    Point velocity;

    Point place() const { return {position.x / unit, position.y / unit}; }

    friend bool operator==(const Flyer &, const Flyer &) = default;
};

} // namespace silt::cells
