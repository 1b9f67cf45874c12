// Liquid lifts the grains that it runs over, once it is faster than their weight can bear, and sets
// them down a little way downstream.

#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

double chanceOfLifting(const LiveState &live, Point grain, Point liquid, float speed)
{
    const Material &material = live.materialAt(grain);
    const double excess = material.density / live.materialAt(liquid).density - 1;
    if (excess <= 0 || material.repose >= tuning::cohesiveRepose)
        return 0;
    const double threshold =
        tuning::erodingSpeed * std::sqrt(excess) * (material.isSticky() ? 3 : 1);
    return (speed - threshold) * tuning::erosionShare;
}

void carryOff(LiveState &live, Point grain, Point liquid, std::pair<float, float> velocity,
              Random &random)
{
    const auto [across, down] = velocity;
    for (const auto &[speed, axis] :
         {std::pair(across, Point{1, 0}), std::pair(down, Point{0, 1})}) {
        const Point step = speed > 0 ? axis : axis * -1;
        for (int left = random.round(std::abs(speed) * tuning::hopRounds);
             left > 0 && live.grid.isLiquid(liquid + step); --left)
            liquid = liquid + step;
    }
    live.exchange(grain, liquid);
}

} // namespace

void erodeBed(LiveState &live, const FlowBody &body)
{
    const FlowSolver &solver = *live.flowSolver;
    const Grid &grid = live.grid;
    const Random random = live.randomFor(RandomStream::Erosion);
    for (const int block : body.blocks) {
        const FlowBlock known = solver.domain[block];
        if (known.wet == 0
            || (known.open & solver.domain[block + solver.flow.blocks.width].open)
                   == block_cells::all)
            continue;
        const auto velocity = solver.velocityIn(block);
        const float speed = std::abs(velocity.first) + std::abs(velocity.second);
        const unsigned below = known.open >> LiquidFlow::blockSide
                               | solver.domain[block + solver.flow.blocks.width].open
                                     << (block_cells::count - LiquidFlow::blockSide);
        const auto onBed = static_cast<CellSet>(known.wet & ~below);
        Random own = random.at(block);
        block_cells::forEach(speed > tuning::erodingSpeed / 2 ? onBed : 0, [&](int cell) {
            const Point place = solver.flow.cornerOf(block) + block_cells::offsetOf(cell);
            const Point bed = place + Point{0, 1};
            if (grid.isLiquid(place) && grid.isPowder(bed)
                && own.chance(chanceOfLifting(live, bed, place, speed)))
                carryOff(live, bed, place, velocity, own);
        });
    }
}

} // namespace silt::cells
