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
    const bool isAsWarm =
        !grid.hasWarmth()
        || std::abs(grid.warmthAt(first) - grid.warmthAt(second)) < tuning::minCarriedWarmth;
    const bool hasSameTint =
        !grid.hasTint() || (match(Plane::Red) && match(Plane::Green) && match(Plane::Blue));
    return match(Plane::Material) && isAsWarm && hasSameTint;
}

/// Returns how many cells of streamline a mixed body may trace in a round. A large body in fast
/// motion needs more, and its inside then lags behind its surface.
inline int streamlineBudgetOf(const FlowSolver &solver, const FlowBody &body)
{
    const std::int64_t share =
        std::int64_t{tuning::minStreamlineBudget} * body.liquidBlocks / solver.mixedBlocks;
    return std::max(static_cast<int>(share), tuning::streamlineBudgetPerBlock * body.liquidBlocks);
}

/// A streamline, as far as it has been followed against the flow.
struct Trace
{
    int budget = 0; ///< each cell that is traced takes one from it
    std::vector<Point> cells;
};

/// Follows the streamline that leads to a place. Returns whether it comes from a surface.
bool traceToSurface(const LiveState &live, Point start, Random random, Trace &trace);
/// Does the same from the place itself. Returns whether the line is a loop that has its top there.
bool traceLoop(const LiveState &live, Point top, Random random, Trace &trace);

/// Leaves the last cell of each stretch of like cells. Moving each of those one place up the list
/// shifts the whole line.
void keepEndsOfStretches(const Grid &grid, std::vector<Point> &cells);

} // namespace silt::cells
