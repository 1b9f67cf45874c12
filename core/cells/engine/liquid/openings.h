#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

constexpr Point up{0, -1};

/// A height in sixteenths of a cell. Lighter liquids that lie on top add the height of an equal
/// weight of the region's own liquid. Liquid flows from a higher level to a lower one.
using Level = int;
constexpr Level levelPerCell = 16;
/// Liquid flows only if two levels differ by at least this much. It exceeds the rounding error, so
/// the flow comes to an end.
constexpr Level minHead = levelPerCell / 2;

/// A surface cell that pressure may take from a region and move to an outlet.
struct Source
{
    Point place;
    Level level = 0;
};

/// A cell from which a region can push liquid into the neighbour in the direction `outward`.
struct Outlet
{
    Point place;
    Point outward;
    Level level = 0; ///< the level of that neighbour
};

/// The places where a region of liquid meets the open air, directly or through lighter liquids.
struct Openings
{
    std::uint8_t weight = 0;
    std::vector<Source> sources; ///< the highest first
    std::vector<Outlet> outlets; ///< only those that lie below a source
};

Openings findOpenings(const LiveState &live, LiquidRegions::Runs region);

/// Returns the first cell from `place` upward that is not a liquid lighter than `weight`.
Point topOfLoad(const Grid &grid, Point place, std::uint8_t weight);

} // namespace silt::cells
