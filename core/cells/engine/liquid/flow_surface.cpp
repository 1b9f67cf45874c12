#include "core/cells/engine/liquid/advect_surface.h"
#include "core/cells/engine/liquid/local_volume.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

constexpr std::int16_t cellDistance = LiquidFlow::surfaceUnit;
constexpr int farDistance = LiquidFlow::maxDistance;

/// A cell near the surface. The random bits break ties without favouring a side.
struct Contender
{
    int rank = 0;
    Point place;

    static constexpr int randomBits = 16;
    int distance() const { return rank >> randomBits; }
    /// Ties go by place, because standard libraries order the equals in a heap differently.
    bool isBefore(const Contender &other) const
    {
        return rank != other.rank ? rank < other.rank : isInReadingOrder(place, other.place);
    }
};

/// Puts the empty cells that have liquid right above and below them under the surface. The flow
/// cannot feel so thin a gap, and would never close it. A wave runs over such a gap on a floor, but
/// liquid that has calmed down must not hang above one.
void closeCracks(const LiveState &live, const FlowBody &body, int block, BlockDistances &distances)
{
    const BlockSurface before(live.liquidFlow(), block);
    const std::int16_t below = body.agitation < 2 * tuning::restingAgitation ? 1 : 0;
    for (const int half : halves) {
        const HalfBlock isCrack = (before.at(half) > 0) & (before.at(half, {0, -1}) < 0)
                                  & (before.at(half, {0, 1}) < below);
        block_cells::forEach(cellsWhere(isCrack, half), [&](int cell) {
            if (live.grid.isVacant(live.liquidFlow().cornerOf(block) + block_cells::offsetOf(cell)))
                distances[half][cell % cellsPerHalf] = -cellDistance;
        });
    }
}

struct Contenders
{
    std::vector<Contender> wet;
    std::vector<Contender> dry;
    int surfaceCells = 0;

    /// Adds the cells of a block that end up across the surface, or within a cell of it.
    void add(const LiquidFlow &flow, int block, const BlockDistances &distances, Random &random)
    {
        const BlockSurface surface(flow, block);
        const Point corner = flow.cornerOf(block);
        for (const int half : halves) {
            const HalfBlock before = surface.at(half);
            const HalfBlock after = distances[half];
            surfaceCells += sumOf((before < 0) & (before >= everywhere(-cellDistance)) & 1);
            const auto enter = [&](std::vector<Contender> &list, HalfBlock isEntered) {
                block_cells::forEach(cellsWhere(isEntered, half), [&](int cell) {
                    list.push_back({after[cell % cellsPerHalf] * (1 << Contender::randomBits)
                                        + random.below(1 << Contender::randomBits),
                                    corner + block_cells::offsetOf(cell)});
                });
            };
            enter(wet, (before < 0) & (after > everywhere(-cellDistance)));
            enter(dry, (before > 0) & (after < cellDistance));
        }
    }

    /// Adds a place for each cell that flows into a drained block, beyond those that it has room
    /// for.
    void addDrain(const FlowSolver &solver, int block, Random &random)
    {
        const FlowBlock known = solver.domain[block];
        const Point place =
            solver.flow.cornerOf(block) + block_cells::offsetOf(std::countr_zero(known.wet));
        dry.insert(dry.end(), random.round(solver.overflowOf(block)),
                   {-farDistance * (1 << Contender::randomBits), place});
    }
};

/// Pairs the liquid cells that lie furthest out with the empty places that lie furthest in, for as
/// long as the place is the deeper. Returns the distance at which the surface then lies.
int pairUp(std::vector<Contender> &wet, std::vector<Contender> &dry, SurfaceMoves &moves)
{
    const auto outermost = [](const Contender &a, const Contender &b) { return a.isBefore(b); };
    const auto innermost = [](const Contender &a, const Contender &b) { return b.isBefore(a); };
    std::ranges::make_heap(wet, outermost);
    std::ranges::make_heap(dry, innermost);
    int lowest = -farDistance;
    int highest = farDistance;
    while (!wet.empty() && !dry.empty()
           && dry.front().distance() + tuning::surfaceHysteresis < wet.front().distance()) {
        moves.left.push_back(wet.front().place);
        moves.gained.push_back(dry.front().place);
        lowest = dry.front().distance();
        highest = wet.front().distance();
        std::ranges::pop_heap(wet, outermost);
        std::ranges::pop_heap(dry, innermost);
        wet.pop_back();
        dry.pop_back();
    }
    lowest = wet.empty() ? lowest : std::max(lowest, wet.front().distance());
    highest = dry.empty() ? highest : std::min(highest, dry.front().distance());
    return lowest < highest ? std::clamp(0, lowest, highest) : (lowest + highest) / 2;
}

/// Stores a block's new distances, measured from a level. Zero stays for the cells that take no
/// part.
void storeDistances(LiquidFlow &flow, int block, const BlockDistances &distances, int level)
{
    const BlockSurface surface(flow, block);
    for (const int half : halves) {
        const HalfBlock before = surface.at(half);
        const HalfBlock after = shiftedBy(distances[half], -level);
        surface.set(flow, half, (after != 0 ? after : (before < 0) | 1) & (before != 0));
    }
}

} // namespace

std::vector<SurfaceMoves> moveSurface(LiveState &live, const FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    std::vector<int> blocks;
    std::ranges::copy_if(body.blocks, std::back_inserter(blocks), [&](int block) {
        const int band = solver.domain[block].band;
        if (band > 2)
            return false;
        const auto [across, down] = solver.velocityIn(block);
        const int reach = static_cast<int>(std::max(std::abs(across), std::abs(down)) * 1.25F) + 1;
        return reach >= LiquidFlow::blockSide
               || (band <= 1 && !BlockSurface(solver.flow, block).isFarWithin(reach));
    });
    std::vector<BlockDistances> distances(blocks.size());
    const int parts = std::clamp(
        static_cast<int>(blocks.size()) / tuning::surfaceBlocksWorthSharing, 1, live.threadCount());
    live.forEach(parts, [&](int part) {
        for (std::size_t index = blocks.size() * part / parts;
             index < blocks.size() * (part + 1) / parts; ++index)
            distances[index] = advectedSurface(solver, blocks[index]);
    });

    Random random = live.randomFor(RandomStream::Surface).at(body.blocks.front());
    keepLocalVolume(solver, body, blocks, distances, random.at(RandomStream::Order));
    std::vector<Contenders> pools(body.pools);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const int block = blocks[index];
        if (solver.flow.cornerOf(block).y < 0 && live.settings().edges == Edges::Solid)
            continue;
        if (solver.domain[block].ring == 0)
            closeCracks(live, body, block, distances[index]);
        Contenders &pool = pools[solver.domain.poolOf(block)];
        pool.add(solver.flow, block, distances[index], random);
        if (solver.domain[block].isDrained())
            pool.addDrain(solver, block, random);
    }
    std::vector<SurfaceMoves> moves;
    std::vector<int> levels;
    for (Contenders &pool : pools)
        levels.push_back(
            pairUp(pool.wet, pool.dry,
                   moves.emplace_back(SurfaceMoves{.surfaceCells = pool.surfaceCells})));
    for (std::size_t index = 0; const int block : blocks)
        storeDistances(solver.flow, block, distances[index++], levels[solver.domain.poolOf(block)]);
    return moves;
}

} // namespace silt::cells
