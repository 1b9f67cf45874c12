#pragma once

#include "core/cells/engine/field.h"

namespace silt::cells {

constexpr Point up{0, -1};
constexpr Point down{0, 1};

/// A height in sixteenths of a cell, with the lighter liquids that lie on it counted as so much
/// more of the liquid in question. Liquid flows from a higher level to a lower.
using Level = int;
constexpr Level levelPerCell = 16;
/// The least difference that moves anything. It exceeds the error of rounding, so flow ends.
constexpr Level leastHead = levelPerCell / 2;

/// A fountain blows away its own drops from its mouth, up to this depth.
constexpr int deepestCover = 4;

/// A cell that a body can spare.
struct Source
{
    Point place;
    Level level = 0;
};

/// A cell of a body, from which that can push into the next.
struct Outlet
{
    Point place;
    Point outward;
    Level level = 0; ///< of the next cell
};

/// Where a body of liquid meets the open air, directly or through lighter liquids.
struct Openings
{
    std::uint8_t weight = 0;
    std::vector<Source> sources; ///< the highest first
    std::vector<Outlet> outlets; ///< only those that lie below a source
};

Openings findOpenings(const Field &field, LiquidBodies::Body body);

/// The first cell from `place` upward that is not a liquid lighter than `weight`.
Point topOfLoad(const Grid &grid, Point place, std::uint8_t weight);

/// Whether a liquid cell lies at the very end of a narrow gap between solids.
bool isMouth(const Grid &grid, Point place, Point outward);

} // namespace silt::cells
