#include "core/cells/engine/liquid/flow_domain.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <cstring>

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

BlockContent contentOf(const LiveState &live, Point corner)
{
    const Grid &grid = live.grid;
    constexpr int side = LiquidFlow::blockSide;
    BlockContent content;
    if (grid.size().contains(corner) && grid.size().contains(corner + Point{side - 1, side - 1})) {
        // The top two bits of a weight tell the phase, so a row of four takes a few operations.
        // Only a fixed solid's carries into the top bit when one is added to the others.
        static_assert(weight::lightestLiquid == 0x40 && weight::powder == 0xc0);
        const auto gathered = [](std::uint32_t topBits) {
            return (topBits & 0x80808080) * 0x00204081 >> 28;
        };
        const std::uint8_t *row = grid.row(Plane::Weight, corner.y) + corner.x;
        CellSet grains = 0;
        for (int y = 0; y < side; ++y, row += grid.stride()) {
            std::uint32_t weights = 0;
            std::memcpy(&weights, row, side);
            grains |= gathered(weights & weights << 1 & ~((weights & 0x7f7f7f7f) + 0x01010101))
                      << y * side;
            content.passable |= gathered(~(weights & weights << 1)) << y * side;
            content.wet |= gathered(weights ^ weights << 1) << y * side;
        }
        // A thick cloud of falling grains stops the flow, as a heap does.
        const bool isClogged =
            grains != 0
            && block_cells::sizeOf(grains & content.passable >> side) >= tuning::cloggingGrains;
        return isClogged ? BlockContent() : content;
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

/// Most blocks are wholly in liquid or in air, which is much quicker to tell than their fill.
bool isFarFromSurface(const LiquidFlow &flow, Point corner, CellSet open, CellSet wet)
{
    if (open != block_cells::all || (wet != 0 && wet != open))
        return false;
    const std::uint64_t far =
        static_cast<std::uint16_t>(wet != 0 ? -LiquidFlow::maxDistance : LiquidFlow::maxDistance)
        * 0x0001000100010001U;
    const std::int16_t *distances = &flow.surface[flow.surfaceIndexOf(corner)];
    for (int y = 0; y < LiquidFlow::blockSide; ++y, distances += flow.surfaceStride()) {
        if (std::memcmp(distances, &far, sizeof far) != 0)
            return false;
    }
    return true;
}

/// A row that a solid closes counts as its neighbour does, so that a level surface gives the same
/// fill whatever the shape of the shore.
float fillOf(const LiquidFlow &flow, Point corner, CellSet open, CellSet wet)
{
    constexpr int side = LiquidFlow::blockSide;
    constexpr int unit = LiquidFlow::surfaceUnit;
    const std::int16_t *distances = &flow.surface[flow.surfaceIndexOf(corner)];
    // The steps are plain loops over the whole block, which the compiler turns into vectors.
    std::array<std::int16_t, block_cells::count> shares{};
    for (int y = 0; y < side; ++y, distances += flow.surfaceStride())
        std::copy_n(distances, side, &shares[std::size_t{side} * y]);
    for (int cell = 0; cell < block_cells::count; ++cell) {
        const bool isWet = (wet & block_cells::each[cell]) != 0;
        const auto known = static_cast<std::int16_t>(unit / 2 - shares[cell]);
        const std::int16_t share = std::min<std::int16_t>(std::max<std::int16_t>(known, 0), unit);
        const std::int16_t ifWet = shares[cell] < 0 ? share : std::int16_t{unit};
        const std::int16_t ifDry = shares[cell] > 0 ? share : std::int16_t{0};
        const std::int16_t chosen = isWet ? ifWet : ifDry;
        shares[cell] = (open & block_cells::each[cell]) != 0 ? chosen : std::int16_t{0};
    }
    std::array<int, side> sums{};
    for (int cell = 0; cell < block_cells::count; ++cell)
        sums[cell / side] += shares[cell];
    if (open == block_cells::all)
        return static_cast<float>(sums[0] + sums[1] + sums[2] + sums[3])
               / (block_cells::count * unit);
    float total = 0;
    float row = wet != 0 ? 1 : 0;
    for (int y = side - 1; y >= 0; --y) {
        if (const int cells = block_cells::sizeOf(open >> y * side & block_cells::topRow);
            cells > 0)
            row = static_cast<float>(sums[y]) / static_cast<float>(cells * unit);
        total += row;
    }
    return total / side;
}

} // namespace

FlowDomain::FlowDomain(Size blocks)
    : m_width(blocks.width)
    , m_blocks(blocks.area())
{
}

void FlowDomain::find(const LiveState &live, std::span<const int> unbalanced,
                      std::span<const int> flowing)
{
    ++m_round;
    m_bodies.clear();
    for (const std::span<const int> seeds : {flowing, unbalanced}) {
        for (const int seed : seeds) {
            if (const FlowBlock &block = read(live, seed);
                block.isLiquid() && block.body == FlowBlock::noBody)
                grow(live, seed);
        }
    }
    for (const int seed : unbalanced) {
        if (m_blocks[seed].isLiquid())
            m_bodies[m_blocks[seed].body].isUnbalanced = true;
    }
    for (FlowBody &body : m_bodies) {
        const bool isNew = body.agitation == 0;
        const bool flows = body.liquidBlocks >= tuning::minFlowingBlocks
                           && (body.isUnbalanced || body.agitation > tuning::restingAgitation);
        body.agitation = isNew ? tuning::startingAgitation
                               : std::max(body.agitation, tuning::restingAgitation / 2);
        if (flows) {
            measureBands(body);
            continue;
        }
        for (const int block : std::exchange(body.blocks, {}))
            m_blocks[block].body = FlowBlock::noBody;
    }
    std::erase_if(m_bodies, [](const FlowBody &body) { return body.blocks.empty(); });
}

void FlowDomain::readAfresh(const LiveState &live, int block)
{
    const LiquidFlow &flow = live.liquidFlow();
    const Point corner = flow.cornerOf(block);
    const BlockContent content = contentOf(live, corner);
    const CellSet open = mainPartOf(content);
    const auto wet = static_cast<CellSet>(content.wet & open);
    const float fill =
        open == 0 ? 0
                  : (isFarFromSurface(flow, corner, open, wet) ? static_cast<float>(wet != 0)
                                                               : fillOf(flow, corner, open, wet));
    m_blocks[block] = {.round = m_round, .open = open, .wet = wet, .fill = fill};
}

/// Liquid that lies within the rings of a body joins it, so that no two bodies claim the same air
/// next to liquid.
void FlowDomain::grow(const LiveState &live, int first)
{
    const int index = static_cast<int>(m_bodies.size());
    FlowBody &body = m_bodies.emplace_back(FlowBody{.blocks = {first}});
    m_blocks[first].body = index;
    std::array<std::vector<int>, FlowBlock::lastRing + 1> pending{{{first}}};
    for (int ring = 0; ring <= FlowBlock::lastRing;) {
        if (pending[ring].empty()) {
            ++ring;
            continue;
        }
        const int block = pending[ring].back();
        pending[ring].pop_back();
        const int outer = m_blocks[block].ring + 1;
        for (const int step : steps()) {
            FlowBlock &next = read(live, block + step);
            const int nextRing = next.isLiquid() ? 0 : outer;
            const bool isNew = next.body == FlowBlock::noBody;
            if (!(isNew ? nextRing <= FlowBlock::lastRing
                        : next.body == index && nextRing < next.ring)
                || openPairs(block, step) == 0)
                continue;
            if (isNew)
                body.blocks.push_back(block + step);
            next.body = index;
            next.ring = static_cast<std::uint8_t>(nextRing);
            pending[nextRing].push_back(block + step);
            ring = std::min(ring, nextRing);
        }
    }
    for (const int block : body.blocks) {
        if (m_blocks[block].ring == 0) {
            ++body.liquidBlocks;
            body.agitation = std::max(body.agitation, live.liquidFlow().agitation[block]);
        }
    }
}

void FlowDomain::measureBands(const FlowBody &body)
{
    std::vector<int> front;
    for (const int block : body.blocks) {
        const int ring = m_blocks[block].ring;
        m_blocks[block].band =
            static_cast<std::uint8_t>(ring == 0 ? FlowBlock::lastRing : ring - 1);
        if (ring == 1)
            front.push_back(block);
    }
    for (std::uint8_t band = 0; band < FlowBlock::lastRing; ++band) {
        for (const int block : std::exchange(front, {})) {
            for (const int step : steps()) {
                if (FlowBlock &next = m_blocks[block + step];
                    next.ring == 0 && next.band > band && apertureTo(block, step) > 0) {
                    next.band = band;
                    front.push_back(block + step);
                }
            }
        }
    }
}

} // namespace silt::cells
