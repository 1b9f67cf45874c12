#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

constexpr Point up{0, -1};

/// A height in sixteenths of a cell. Whatever floats on top, and the pressure of a room, add the
/// height of an equal weight of the region's own liquid. Liquid flows from a higher level to a
/// lower one.
using Level = int;
constexpr Level levelPerCell = 16;
/// Liquid flows only if two levels differ by at least this much. It exceeds the rounding error, so
/// the flow comes to an end.
constexpr Level minHead = levelPerCell / 2;

/// The air that bears on an opening.
struct AirAbove
{
    RoomId room = RoomId::None;
    Level stiffness = 0; ///< what one more cell of liquid in the room adds to the level

    /// Returns the head that is lost when a cell moves between this air and another.
    Level costOfMoving(AirAbove other) const
    {
        return room == other.room ? 0 : stiffness + other.stiffness;
    }
};

/// A surface cell that pressure may take from a region and move to an outlet.
struct Source
{
    Point place;
    Level level = 0;
    AirAbove air;
};

/// A cell from which a region can push liquid into the neighbour in the direction `outward`.
struct Outlet
{
    Point place;
    Point outward;
    Level level = 0; ///< the level of that neighbour
    AirAbove air;
    Level head = 0; ///< how far the best source lies above it
};

/// The places where a region of liquid meets the air, directly or through what floats on it.
struct Openings
{
    std::uint8_t weight = 0;
    std::vector<Source> sources; ///< the highest first
    std::vector<Outlet> outlets; ///< only those that lie below a source
};

Openings findOpenings(const LiveState &live, LiquidRegions::Runs region);

/// Returns the first cell from `place` upward that does not float on a liquid of `weight`.
Point topOfLoad(const Grid &grid, Point place, std::uint8_t weight);

} // namespace silt::cells
