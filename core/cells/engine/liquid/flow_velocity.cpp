#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/joined_faces.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <map>

namespace silt::cells {

namespace {

struct FaceSet
{
    FlowSolver::Faces &faces;
    std::vector<float> &velocities;
    int step = 0; ///< from a face's own block to the one on its other side
};

std::array<FaceSet, 2> faceSetsOf(FlowSolver &solver)
{
    return {{{solver.left, solver.flow.across, -1},
             {solver.top, solver.flow.down, -solver.flow.blocks.width}}};
}

/// A grain loses its speed as it lands, so the nearest that still fall tell how fast it came.
float speedOfGrainsOver(const Grid &grid, Point corner)
{
    constexpr int side = LiquidFlow::blockSide;
    std::uint8_t fastest = 0;
    for (int y = corner.y - side;
         y >= std::max(corner.y - 3 * side, 0) && grid.size().contains(corner); y -= side) {
        const BlockBytes motions = bytesOf(grid, Plane::Motion, {corner.x, y}) & motion::speed;
        const CellSet falling = cellsWhere(
            (motions != 0) & (bytesOf(grid, Plane::Weight, {corner.x, y}) >= weight::powder));
        block_cells::forEach(
            falling, [&](int cell) { fastest = std::max<std::uint8_t>(fastest, motions[cell]); });
    }
    return static_cast<float>(motion::cellsPerTick(fastest));
}

/// Lets as much leave each block of air beside the liquid as enters it, through its faces toward
/// further air. Otherwise a sheet that is stretched would gain liquid, and one that piles up lose
/// it.
void balanceOuterFaces(FlowSolver &solver, const FlowBody &body)
{
    struct Side
    {
        float *velocity;
        float aperture; ///< it is negative where a positive velocity leads into the block
        int neighbour;
    };
    LiquidFlow &flow = solver.flow;
    for (const int block : body.blocks) {
        if (solver.domain[block].ring != 1)
            continue;
        const int below = block + flow.blocks.width;
        const std::array<Side, 4> around{
            {{&flow.across[block], -solver.left.aperture[block], block - 1},
             {&flow.across[block + 1], solver.left.aperture[block + 1], block + 1},
             {&flow.down[block], -solver.top.aperture[block], block - flow.blocks.width},
             {&flow.down[below], solver.top.aperture[below], below}}};
        const auto isOuter = [&](const Side &side) {
            return side.aperture != 0 && solver.domain[side.neighbour].ring > 1;
        };
        float outflow = 0;
        float opening = 0;
        for (const Side &side : around) {
            outflow += *side.velocity * side.aperture;
            opening += isOuter(side) ? std::abs(side.aperture) : 0;
        }
        for (const Side &side : around) {
            if (isOuter(side)) {
                *side.velocity = std::clamp(*side.velocity
                                                - std::copysign(1.F, side.aperture) * outflow
                                                      / std::max(opening, 1.F),
                                            -LiquidFlow::maxSpeed, LiquidFlow::maxSpeed);
            }
        }
    }
}

} // namespace

void absorbNewCells(LiveState &live, const FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    const LiquidFlow &flow = solver.flow;
    for (const int block : body.blocks) {
        const FlowBlock known = solver.domain[block];
        if (known.band > 0 || known.wet == 0 || flow.agitation[block] == 0)
            continue;
        const BlockSurface surface(flow, block);
        CellSet outside = 0;
        for (const int half : halves)
            outside |= cellsWhere(surface.at(half) > everywhere(LiquidFlow::surfaceUnit / 4), half);
        if ((known.wet & outside) == 0)
            continue;
        // Each face belongs half to this block.
        const float share = static_cast<float>(block_cells::sizeOf(known.wet & outside))
                            / static_cast<float>(2 * block_cells::sizeOf(known.wet));
        const float speed = speedOfGrainsOver(live.grid, flow.cornerOf(block));
        for (const int face : {block, block + 1})
            solver.left.next[face] *= 1 - share;
        for (const int face : {block, block + flow.blocks.width})
            solver.top.next[face] += (speed - solver.top.next[face]) * share;
    }
}

void startBlocks(LiveState &live, const FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    LiquidFlow &flow = solver.flow;
    const int width = flow.blocks.width;
    std::map<int, std::vector<int>> rows;
    for (const int block : body.blocks) {
        if (flow.agitation[block] > 0 || solver.domain[block].ring > 1)
            continue;
        int speeds = 0;
        block_cells::forEach(solver.domain[block].wet, [&](int cell) {
            const Point place = flow.cornerOf(block) + block_cells::offsetOf(cell);
            std::uint8_t &own = live.grid.row(Plane::Motion, place.y)[place.x];
            speeds += std::max((own & motion::speed) / motion::speedUnit - 1, 0);
            own &= ~motion::speed;
        });
        // A falling cell counts its speed in quarters of a cell.
        const float speed = static_cast<float>(speeds) / (4 * block_cells::count);
        if (speed > 0)
            solver.top.next[block] = solver.top.next[block + width] = speed;
        if (solver.domain[block].ring == 0)
            rows[block / width].push_back(block);
    }
    // Liquid in free fall has no weight.
    const auto standsOnAir = [&](int block) {
        return solver.domain.leadsOn(block, width) && !solver.domain[block + width].isLiquid();
    };
    if (rows.empty())
        return;
    const float gravity =
        std::ranges::all_of(rows.rbegin()->second, standsOnAir) ? 0 : tuning::liquidGravity;
    float pressure = pressureOver(live, body);
    for (const auto &[y, blocks] : rows) {
        float weight = 0;
        for (const int block : blocks)
            weight += solver.density[block] * LiquidFlow::blockSide * gravity
                      / static_cast<float>(blocks.size());
        for (const int block : blocks)
            flow.pressure[block] = pressure + weight / 2;
        pressure += weight;
    }
}

void extendVelocity(FlowSolver &solver, const FlowBody &body)
{
    const int width = solver.flow.blocks.width;
    for (const auto &[faces, velocities, step] : faceSetsOf(solver)) {
        // A face lies one layer further out for each ring of its two blocks.
        const auto layerOf = [&](int face) {
            return faces.aperture[face] > 0
                       ? solver.domain[face].ring + solver.domain[face + step].ring
                       : INT32_MAX;
        };
        std::array<std::vector<int>, 2 * FlowBlock::lastRing + 1> layers;
        for (const auto [first, end] : body.runs) {
            for (float &velocity : std::span(&velocities[first], end - first))
                velocity = std::clamp(velocity, -LiquidFlow::maxSpeed, LiquidFlow::maxSpeed);
        }
        for (const int face : body.blocks) {
            if (faces.gain[face] == 0 && faces.aperture[face] > 0)
                layers[layerOf(face)].push_back(face);
        }
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            for (const int face : layers[layer]) {
                float sum = 0;
                float count = 0;
                for (const int other : {face - 1, face + 1, face - width, face + width}) {
                    if (layerOf(other) < layer && areJoined(solver, faces, face, other)) {
                        sum += velocities[other];
                        ++count;
                    }
                }
                velocities[face] = count > 0 ? sum / count : 0;
            }
        }
    }
    balanceOuterFaces(solver, body);
}

} // namespace silt::cells
