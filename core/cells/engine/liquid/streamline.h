#pragma once

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {

/// Whether two cells of liquid differ too little to be worth swapping.
inline bool areAlike(const Grid &grid, Point first, Point second)
{
    const auto match = [&](Plane plane) {
        return grid.byteAt(plane, first) == grid.byteAt(plane, second);
    };
    return match(Plane::Material)
           && std::abs(grid.warmthAt(first) - grid.warmthAt(second)) < tuning::minCarriedWarmth
           && (!grid.hasTint() || (match(Plane::Red) && match(Plane::Green) && match(Plane::Blue)));
}

/// Returns how many cells of streamline a body may trace in a round. A large body in fast motion
/// needs more, and its inside then lags behind its surface.
inline int streamlineBudgetOf(const FlowBody &body)
{
    return std::max(tuning::minStreamlineBudget,
                    tuning::streamlineBudgetPerBlock * body.liquidBlocks);
}

/// Walks against the flow, from one cell to the next that a streamline passes through.
class Upstream
{
public:
    Upstream(const LiveState &live, Point start, Random random)
        : m_grid(live.grid)
        , m_solver(*live.flowSolver)
        , m_flow(live.liquidFlow())
        , m_place(start)
        , m_within{static_cast<float>(random.below(1000)) / 1000,
                   static_cast<float>(random.below(1000)) / 1000}
    {
    }

    enum class Step { Moved, ReachedSurface, Stuck };

    Point place() const { return m_place; }

    Step advance()
    {
        readVelocity();
        if (m_velocity == std::array{0.F, 0.F})
            return Step::Stuck;
        const auto timeToBorder = [this](int axis) {
            return m_velocity[axis] == 0
                       ? INFINITY
                       : ((m_velocity[axis] > 0 ? 1 : 0) - m_within[axis]) / m_velocity[axis];
        };
        const int axis = timeToBorder(0) < timeToBorder(1) ? 0 : 1;
        const int other = 1 - axis;
        m_within[other] =
            std::clamp(m_within[other] + m_velocity[other] * timeToBorder(axis), 0.F, 1.F);
        m_within[axis] = m_velocity[axis] > 0 ? 0 : 1;
        const Point ahead = m_place + stepAlong(axis);
        const Point aside = stepAlong(other);
        // The line keeps to the liquid along a wall, and along the ragged side of a jet.
        for (const Point next : {ahead, ahead + aside, ahead - aside}) {
            if (m_grid.isLiquid(next)
                && !(m_grid.isSolid(ahead) && m_grid.isSolid(m_place + next - ahead))) {
                m_place = next;
                return Step::Moved;
            }
        }
        const bool isMainWay = std::abs(m_velocity[axis]) >= std::abs(m_velocity[other]);
        if ((m_grid.isSolid(ahead) || !isMainWay) && m_grid.isLiquid(m_place + aside)) {
            m_place = m_place + aside;
            return Step::Moved;
        }
        return m_grid.isSolid(ahead) ? Step::Stuck : Step::ReachedSurface;
    }

private:
    Point stepAlong(int axis) const
    {
        return Point{1 - axis, axis} * (m_velocity[axis] > 0 ? 1 : -1);
    }

    /// A cell that a wall cuts off from its block has no velocity, so the line goes straight on
    /// there.
    void readVelocity()
    {
        const int block = m_flow.blockOf(m_place);
        // What passes through the open part of a face is spread over all of it, so that lines keep
        // their spacing.
        const auto speedAt = [block](const std::vector<float> &speeds,
                                     const std::vector<float> &apertures, int step, int coordinate,
                                     float within) {
            const float share = (static_cast<float>(coordinate % LiquidFlow::blockSide) + within)
                                / LiquidFlow::blockSide;
            const float near = speeds[block] * apertures[block];
            return -(near + (speeds[block + step] * apertures[block + step] - near) * share);
        };
        const std::array here{
            speedAt(m_flow.across, m_solver.left.aperture, 1, m_place.x, m_within[0]),
            speedAt(m_flow.down, m_solver.top.aperture, m_flow.blocks.width, m_place.y,
                    m_within[1])};
        if (here != std::array{0.F, 0.F})
            m_velocity = here;
    }

    const Grid &m_grid;
    const FlowSolver &m_solver;
    const LiquidFlow &m_flow;
    Point m_place;
    std::array<float, 2> m_within;
    std::array<float, 2> m_velocity{}; ///< it points upstream
};

} // namespace silt::cells
