#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

struct BlockContent
{
    CellSet passable = 0;
    CellSet wet = 0;
};

/// The top of a world lets the atmosphere in, so liquid comes away from it unless it presses
/// upward.
bool admitsAir(const LiveState &live, Point corner)
{
    const LiquidFlow &flow = live.liquidFlow();
    if (corner.y != -LiquidFlow::blockSide || !live.setup.size.contains({corner.x, 0}))
        return false;
    const int below = flow.blockOf({corner.x, 0});
    return flow.down[below] >= 0
           && flow.pressure[below] < 2 * LiquidFlow::blockSide * tuning::liquidGravity;
}

/// Returns those of a block's grains that rest on liquid, or on other grains that do. They sink or
/// float in it, and the flow carries them as it does the liquid. The others lie on the ground, or
/// fall through the air.
CellSet suspendedOf(const Grid &grid, Point corner, unsigned grains, unsigned liquid)
{
    constexpr int side = LiquidFlow::blockSide;
    constexpr int lastRow = block_cells::count - side;
    // Each column is a byte here, and has its top bit set while it goes on through grains.
    std::uint32_t columns = (grains >> lastRow) * 0x10204080U & 0x80808080U;
    std::uint32_t afloat = 0;
    const std::uint8_t *row = grid.row(Plane::Weight, corner.y + side) + corner.x;
    for (int left = tuning::maxRaftDepth; left > 0 && columns != 0; --left, row += grid.stride()) {
        const auto weights = numberAt<std::uint32_t>(row);
        afloat |= columns & liquidsIn(weights);
        columns &= powdersIn(weights);
    }
    unsigned suspended = afloat * 0x00204081U >> 28 << lastRow;
    for (int y = 1; y < side; ++y)
        suspended |= (suspended | liquid) >> side & grains;
    return static_cast<CellSet>(suspended);
}

/// Whether a drain takes what lies in any of some cells.
bool isDrained(const Grid &grid, Point corner, CellSet cells)
{
    return std::ranges::any_of(sides, [&](Point side) {
        return (cellsWhere((bytesOf(grid, Plane::Weight, corner + side) == weight::fixed)
                           & ((bytesOf(grid, Plane::Traits, corner + side) & traits::drains) != 0))
                & cells)
               != 0;
    });
}

BlockContent contentOf(const LiveState &live, Point corner)
{
    const Grid &grid = live.grid;
    constexpr int side = LiquidFlow::blockSide;
    BlockContent content;
    if (grid.size().contains(corner) && grid.size().contains(corner + Point{side - 1, side - 1})) {
        const BlockBytes weights = bytesOf(grid, Plane::Weight, corner);
        content.passable = cellsWhere(weights < weight::powder);
        content.wet = content.passable & cellsWhere(weights >= weight::lightestLiquid);
        if (content.passable == block_cells::all)
            return content;
        const CellSet grains = cellsWhere(weights != weight::fixed) & ~content.passable;
        if (grains == 0)
            return content;
        // A mixture in free fall has no weight, so it is left to its single cells.
        const CellSet falling =
            cellsWhere((bytesOf(grid, Plane::Motion, corner) & motion::speed) != 0);
        if ((falling & grains) != 0
            && block_cells::sizeOf(falling & content.wet) >= tuning::minFallingDrops)
            return {};
        const CellSet suspended = suspendedOf(grid, corner, grains, content.wet);
        content.passable |= suspended;
        content.wet |= suspended;
        return content;
    }
    if (admitsAir(live, corner))
        return {.passable = block_cells::all};
    // One block of air lies beyond an open edge, for liquid to flow into.
    const Box reach = Box{{}, grid.size()}.shrunk(live.settings().edges == Edges::Open ? -side : 0);
    block_cells::forEach(block_cells::all, [&](int cell) {
        const Point place = corner + block_cells::offsetOf(cell);
        const bool isInside = grid.size().contains(place);
        const bool isPassable = isInside ? !grid.isSolid(place) : reach.contains(place);
        content.passable |= static_cast<int>(isPassable) << cell;
        content.wet |= static_cast<int>(isInside && isPassable && !grid.isAiry(place)) << cell;
    });
    return content;
}

CellSet mainPartOf(BlockContent content)
{
    if (content.passable == block_cells::all)
        return block_cells::all;
    const auto rankOf = [&](CellSet part) {
        return std::pair(block_cells::sizeOf(part & content.wet), block_cells::sizeOf(part));
    };
    CellSet best = 0;
    for (CellSet rest = content.passable; rest != 0;) {
        const CellSet part = block_cells::firstPartOf(rest);
        best = rankOf(part) > rankOf(best) ? part : best;
        rest &= ~part;
    }
    return best;
}

/// A row that a solid closes counts as its neighbour does, so that a level surface gives the same
/// fill whatever the shape of the shore.
float fillOf(const BlockSurface &surface, CellSet open, CellSet wet)
{
    constexpr int side = LiquidFlow::blockSide;
    constexpr int cell = LiquidFlow::surfaceUnit;
    std::array<int, side> sums{};
    for (const int half : halves) {
        const HalfBlock distances = surface.at(half);
        const HalfBlock isWet = maskOf(wet, half);
        const HalfBlock isKnown = isWet ? distances < 0 : distances > 0;
        const HalfBlock shares = isKnown ? wetSharesAt(distances) : isWet & everywhere(cell);
        std::ranges::copy(sumsOfRows(shares & maskOf(open, half)), &sums[std::size_t{2} * half]);
    }
    if (open == block_cells::all)
        return static_cast<float>(sums[0] + sums[1] + sums[2] + sums[3])
               / (block_cells::count * cell);
    float total = 0;
    float row = wet != 0 ? 1 : 0;
    for (int y = side - 1; y >= 0; --y) {
        if (const int cells = block_cells::sizeOf(open >> y * side & block_cells::topRow);
            cells > 0)
            row = static_cast<float>(sums[y]) / static_cast<float>(cells * cell);
        total += row;
    }
    return total / side;
}

} // namespace

FlowBlock readBlock(const LiveState &live, int block)
{
    const LiquidFlow &flow = live.liquidFlow();
    const BlockContent content = contentOf(live, flow.cornerOf(block));
    const CellSet open = mainPartOf(content);
    if (open == 0)
        return {};
    const auto wet = static_cast<CellSet>(content.wet & open);
    // Liquid runs into a drain as it does into the air.
    if (live.flowSolver->hasDrains && wet != 0 && isDrained(live.grid, flow.cornerOf(block), open))
        return {.open = open, .wet = wet};
    const BlockSurface surface(flow, block);
    // Most blocks lie deep in liquid, which is quicker to tell than their fill.
    const bool isDeep = wet == block_cells::all && surface.isAll(-LiquidFlow::maxDistance);
    return {.open = open,
            .wet = wet,
            .fill = isDeep ? 1 : fillOf(surface, open, wet),
            .isDeep = isDeep};
}

int countDeepBlocks(const LiveState &live, BlockRun run)
{
    constexpr int side = LiquidFlow::blockSide;
    const LiquidFlow &flow = live.liquidFlow();
    const Grid &grid = live.grid;
    const Point corner = flow.cornerOf(run.first);
    if (live.flowSolver->hasDrains || !grid.size().contains(corner)
        || corner.y + side > grid.size().height)
        return 0;
    const std::uint8_t *weights = grid.row(Plane::Weight, corner.y) + corner.x;
    const std::int16_t *distances = &flow.surface[flow.surfaceIndexOf(corner)];
    constexpr std::uint64_t far =
        static_cast<std::uint16_t>(-LiquidFlow::maxDistance) * 0x0001000100010001U;
    // The margin is solid, so no deep block reaches beyond the right edge.
    int count = 0;
    for (; count < run.end - run.first; ++count, weights += side, distances += side) {
        std::uint64_t others = 0;
        for (int y = 0; y < side; ++y) {
            const auto row = numberAt<std::uint32_t>(weights + y * grid.stride());
            others |= (liquidsIn(row) ^ 0x80808080U)
                      | (numberAt<std::uint64_t>(distances + y * flow.surfaceStride()) ^ far);
        }
        if (others != 0)
            break;
    }
    return count;
}

} // namespace silt::cells
