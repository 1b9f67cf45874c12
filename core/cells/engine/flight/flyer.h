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

/// Divides a tick's way into steps of less than a cell along each axis.
class FlightSteps
{
public:
    explicit FlightSteps(Point velocity)
        : m_velocity(velocity)
        , m_count(std::max(std::abs(velocity.x), std::abs(velocity.y)) / Flyer::unit + 1)
    {
    }

    int count() const { return m_count; }
    /// Returns a step's shift across, and then its shift down.
    std::array<Point, 2> shiftsOf(int step) const
    {
        const auto part = [&](int whole) {
            return whole * (step + 1) / m_count - whole * step / m_count;
        };
        return {Point{part(m_velocity.x), 0}, Point{0, part(m_velocity.y)}};
    }

private:
    Point m_velocity;
    int m_count;
};

} // namespace silt::cells
