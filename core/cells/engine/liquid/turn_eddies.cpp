#include "core/cells/engine/liquid/streamline.h"

#include <ranges>

namespace silt::cells {

namespace {

/// Shifts the cells of the streamline through a place by one, if the line is a loop and the place
/// is its top. Every loop has one top, so it is shifted as often as liquid passes there.
void turnLoop(LiveState &live, Point top, Random random, int &budget)
{
    const Grid &grid = live.grid;
    constexpr int slack = 2;
    Upstream line(live, top, random);
    std::vector<Point> ends{top};
    Point first = top; // the first cell of the latest stretch of like cells
    bool hasLeft = false;
    for (int left = 2 * (grid.size().width + grid.size().height); left > 0; --left, --budget) {
        if (line.advance() != Upstream::Step::Moved || line.place().y < top.y - slack)
            return;
        const Point gone = line.place() - top;
        if (hasLeft && std::abs(gone.x) <= 1 && gone.y <= slack) {
            for (const Point end : ends | std::views::drop(1) | std::views::reverse)
                live.exchange(ends.front(), end);
            return;
        }
        hasLeft = hasLeft || gone.y > slack;
        if (!areAlike(grid, first, line.place()))
            ends.push_back(first = line.place());
        ends.back() = line.place();
    }
}

} // namespace

void turnEddies(LiveState &live, const FlowBody &body)
{
    const FlowSolver &solver = *live.flowSolver;
    const Random random = live.randomFor(RandomStream::Eddy);
    int budget = streamlineBudgetOf(solver, body) / 2;
    // The first block changes from round to round, so that all get their share of a short budget.
    const std::size_t first =
        random.at(RandomStream::Order).below(static_cast<int>(body.blocks.size()));
    for (std::size_t index = first; index < first + body.blocks.size() && budget > 0; ++index) {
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
                turnLoop(live, place, own.at(left), budget);
        }
    }
}

} // namespace silt::cells
