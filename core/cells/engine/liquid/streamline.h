#pragma once

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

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

/// Walks against the flow, from one cell of liquid to the next that a streamline passes through.
/// The flow knows only blocks, so the line crosses their solid cells too, and leaves those out.
class Upstream
{
public:
    Upstream(const LiveState &live, Point start, Random random);

    enum class Step { Moved, ReachedSurface, Stuck };

    Point place() const { return {m_cell[0], m_cell[1]}; }
    Step advance();

private:
    /// Takes the line into the next cell, whatever that holds. Returns whether it could.
    bool crossBorder();
    void enterBlock();
    float anyShare() { return static_cast<float>(m_random.below(1024)) / 1024; }

    const Grid &m_grid;
    const FlowSolver &m_solver;
    Random m_random;
    // Each array has a value for the axis across, and one for the axis down.
    std::array<int, 2> m_cell;
    std::array<float, 2> m_within; ///< the place in the cell, from 0 to 1
    int m_block = 0;
    /// The velocity against the flow at the block's first face, and its change over a cell.
    std::array<float, 2> m_speeds{};
    std::array<float, 2> m_slopes{};
};

} // namespace silt::cells
