#include "core/cells/engine/liquid/streamline.h"

#include <ranges>

namespace silt::cells {

namespace {

/// Shifts the cells of the streamline through a place by one, if the line is a loop and the place
/// is its top. Every loop has one top, so it is shifted as often as liquid passes there.
void turnLoop(LiveState &live, Point top, Random random, Trace &trace)
{
    if (!traceLoop(live, top, random, trace))
        return;
    keepEndsOfStretches(live.grid, trace.cells);
    for (const Point end : trace.cells | std::views::drop(1) | std::views::reverse)
        live.exchange(trace.cells.front(), end);
}

} // namespace

void turnEddies(LiveState &live, const FlowBody &body)
{
    const FlowSolver &solver = *live.flowSolver;
    const Random random = live.randomFor(RandomStream::Eddy);
    Trace trace{streamlineBudgetOf(solver, body) / 2};
    // The first block changes from round to round, so that all get their share of a short budget.
    const std::size_t first =
        random.at(RandomStream::Order).below(static_cast<int>(body.blocks.size()));
    for (std::size_t index = first; index < first + body.blocks.size() && trace.budget > 0;
         ++index) {
        const int block =
            body.blocks[index < body.blocks.size() ? index : index - body.blocks.size()];
        if (solver.domain[block].ring > 0 || solver.left.aperture[block] == 0)
            continue;
        // A streamline has a top where the liquid rises on its way in, and sinks on its way out.
        const float passing = solver.flow.across[block];
        const bool sinksOnLeft = solver.velocityIn(block - 1).second > 0;
        const bool sinksOnRight = solver.velocityIn(block).second > 0;
        if (sinksOnLeft == sinksOnRight || sinksOnRight != (passing > 0))
            continue;
        Random own = random.at(block);
        for (int left = own.round(std::abs(passing) * LiquidFlow::blockSide); left > 0; --left) {
            const Point place = solver.flow.cornerOf(block)
                                + Point{-own.below(2), own.below(LiquidFlow::blockSide)};
            if (live.grid.size().contains(place) && live.grid.isLiquid(place))
                turnLoop(live, place, own.at(left), trace);
        }
    }
}

} // namespace silt::cells
