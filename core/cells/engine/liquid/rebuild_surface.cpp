#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

namespace {

constexpr std::int16_t oneCell = LiquidFlow::surfaceUnit;
constexpr std::int16_t far = LiquidFlow::maxDistance;

HalfBlock signsOf(HalfBlock distances)
{
    return (distances < 0) | 1;
}

/// Gives each distance of a block the sign of its cell.
void matchCells(LiquidFlow &flow, int block, const FlowBlock &known)
{
    const BlockSurface surface(flow, block);
    for (const int half : halves) {
        const HalfBlock signs = maskOf(known.wet, half) | 1;
        HalfBlock sizes = everywhere(far);
        if (known.band <= 1) {
            // A cell that has only just crossed the surface stays next to it.
            const HalfBlock before = surface.at(half) * signs;
            const HalfBlock hasCrossed = (before < 0) & (before > everywhere(-oneCell / 2));
            sizes = before > 0 ? before : (hasCrossed ? everywhere(1) : sizes);
        }
        surface.set(flow, half, sizes * signs & maskOf(known.carried(), half));
    }
}

/// Lets the cells beside the surface keep their distance, and puts all others far from it.
void keepNearest(LiquidFlow &flow, int block)
{
    const BlockSurface surface(flow, block);
    BlockDistances kept{};
    for (const int half : halves) {
        const HalfBlock own = surface.at(half);
        const HalfBlock signs = signsOf(own);
        HalfBlock isBeside{};
        for (const Point side : sides)
            isBeside |= surface.at(half, side) * signs < 0;
        const HalfBlock sizes = own * signs;
        const HalfBlock near =
            sizes < far ? lesserOf(sizes, everywhere(oneCell)) : everywhere(oneCell / 2);
        kept[half] = (isBeside ? near : everywhere(far)) * signs & (own != 0);
    }
    for (const int half : halves)
        surface.set(flow, half, kept[half]);
}

/// Measures the cells behind those from them.
void measureBehind(LiquidFlow &flow, int block)
{
    const BlockSurface surface(flow, block);
    BlockDistances measured{};
    for (const int half : halves) {
        const HalfBlock own = surface.at(half);
        const HalfBlock signs = signsOf(own);
        HalfBlock sizes = own * signs;
        for (const Point side : sides) {
            const HalfBlock other = surface.at(half, side) * signs;
            sizes = lesserOf(sizes, other > 0 ? other + oneCell : sizes);
        }
        measured[half] = sizes * signs;
    }
    for (const int half : halves)
        surface.set(flow, half, measured[half]);
}

} // namespace

void rebuildSurface(FlowSolver &solver, const FlowBody &body)
{
    std::vector<int> near;
    for (const int block : body.blocks) {
        const FlowBlock known = solver.domain[block];
        if (!known.isDeep)
            matchCells(solver.flow, block, known);
        if (known.band <= 1)
            near.push_back(block);
    }
    std::erase_if(near, [&](int block) { return BlockSurface(solver.flow, block).isFarWithin(1); });
    for (const int block : near)
        keepNearest(solver.flow, block);
    for (const int block : near)
        measureBehind(solver.flow, block);
}

} // namespace silt::cells
