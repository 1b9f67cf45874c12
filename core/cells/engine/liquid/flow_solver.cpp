#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

FlowSolver::FlowSolver(Size cells)
    : flow(cells)
    , domain(flow.blocks)
{
    for (std::vector<float> *values :
         {&left.aperture, &left.section, &left.gain, &left.next, &top.aperture, &top.section,
          &top.gain, &top.next, &density, &viscosity, &stiffness, &thrust})
        values->resize(flow.blocks.area());
}

void FlowSolver::restore(const LiquidFlow *saved)
{
    if (!saved && isAtRest())
        return;
    for (std::vector<float> *values : {&left.aperture, &left.section, &left.gain, &top.aperture,
                                       &top.section, &top.gain, &stiffness, &thrust})
        std::ranges::fill(*values, 0);
    for (const LiquidFlow::BlockPlane &plane : LiquidFlow::planes())
        std::ranges::fill(flow.*plane.values, 0);
    std::ranges::fill(flow.surface, 0);
    rows.clear();
    if (!saved)
        return;
    flow = *saved;
    for (int block = 0; block < flow.blocks.area(); ++block) {
        if (flow.agitation[block] > 0)
            include({block, block + 1});
    }
}

void FlowSolver::include(BlockRun run)
{
    const Point corner = flow.cornerOf(run.first);
    const int x = corner.x / LiquidFlow::blockSide + LiquidFlow::margin;
    const int y = corner.y / LiquidFlow::blockSide + LiquidFlow::margin;
    if (rows.empty())
        rows.push_back({y, x, x});
    while (rows.back().y < y)
        rows.push_back({rows.back().y + 1, x, x});
    while (rows.front().y > y)
        rows.insert(rows.begin(), {rows.front().y - 1, x, x});
    Span &row = rows[y - rows.front().y];
    const int end = x + run.end - run.first;
    row = row.isEmpty() ? Span{y, x, end} : Span{y, std::min(row.begin, x), std::max(row.end, end)};
}

std::vector<BlockRun> FlowSolver::flowingRuns() const
{
    const auto flows = [](float agitation) { return agitation > 0; };
    const float *origin = flow.agitation.data();
    std::vector<BlockRun> runs;
    for (const auto [y, begin, end] : rows) {
        const float *row = origin + std::ptrdiff_t{y} * flow.blocks.width;
        for (const float *first = row + begin;
             (first = std::find_if(first, row + end, flows)) != row + end;) {
            const float *last = std::find_if_not(first, row + end, flows);
            runs.push_back({static_cast<int>(first - origin), static_cast<int>(last - origin)});
            first = last;
        }
    }
    return runs;
}

float FlowSolver::inflowOf(int block) const
{
    const auto through = [](const Faces &faces, const std::vector<float> &velocities, int face) {
        return faces.gain[face] > 0 ? faces.aperture[face] * velocities[face] : 0;
    };
    return (through(left, flow.across, block) - through(left, flow.across, block + 1)
            + (through(top, flow.down, block) - through(top, flow.down, block + flow.blocks.width)))
           * LiquidFlow::blockSide;
}

float FlowSolver::overflowOf(int block) const
{
    const FlowBlock known = domain[block];
    const auto room = static_cast<float>(block_cells::sizeOf(known.open & ~known.wet));
    return known.isDrained() ? std::max(inflowOf(block) - room, 0.F) : 0;
}

} // namespace silt::cells
