#pragma once

#include "core/cells/engine/liquid/block_vectors.h"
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

/// Returns how many cells of streamline a mixed body may trace in a round. A large body in fast
/// motion needs more, and its inside then lags behind its surface.
inline int streamlineBudgetOf(const FlowSolver &solver, const FlowBody &body)
{
    const std::int64_t share =
        std::int64_t{tuning::minStreamlineBudget} * body.liquidBlocks / solver.mixedBlocks;
    return std::max(static_cast<int>(share), tuning::streamlineBudgetPerBlock * body.liquidBlocks);
}

/// Walks against the flow, from one cell of liquid to the next that a streamline passes through.
/// The flow knows only blocks, so the line crosses their solid cells too, and leaves those out.
class Upstream
{
public:
    Upstream(const LiveState &live, Point start, Random random);

    enum class Step { Moved, ReachedSurface, Stuck };

    Point place() const { return m_corner + m_cell; }
    Step advance();

private:
    /// Takes the line into the next cell, whatever that holds. Returns whether it could.
    bool crossBorder();
    /// The line has just left its block. Returns whether it can go on.
    bool leaveBlock();
    void enterBlock(Point place);
    float anyShare() { return static_cast<float>(m_random.below(1024)) / 1024; }

    const Grid &m_grid;
    const FlowSolver &m_solver;
    Random m_random;
    int m_block = 0;
    Point m_corner; ///< of the block
    Point m_cell;   ///< from the corner
    // Each vector has a lane for the axis across, and one for the axis down. The others are zero.
    RowFloats m_origin{}; ///< the same as `m_cell`
    RowFloats m_within{}; ///< the exact place, from the corner
    /// The velocity against the flow at the block's first face, and its change over a cell.
    RowFloats m_speeds{};
    RowFloats m_slopes{};
};

} // namespace silt::cells
