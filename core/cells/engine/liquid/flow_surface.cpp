#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/joined_faces.h"
#include "core/cells/engine/liquid/local_volume.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

constexpr int cellDistance = LiquidFlow::surfaceUnit;
constexpr int farDistance = LiquidFlow::maxDistance;

/// Calls `visit(cell, distance)` for some cells of a block.
template<typename Visit>
void forEachDistance(LiquidFlow &flow, int block, CellSet cells, const Visit &visit)
{
    std::int16_t *corner = &flow.surface[flow.surfaceIndexOf(flow.cornerOf(block))];
    const std::ptrdiff_t stride = flow.surfaceStride();
    block_cells::forEach(cells, [&](int cell) {
        const auto [x, y] = block_cells::offsetOf(cell);
        visit(cell, corner[y * stride + x]);
    });
}

BlockDistances distancesOf(const LiquidFlow &flow, int block)
{
    BlockDistances distances{};
    const std::int16_t *row = &flow.surface[flow.surfaceIndexOf(flow.cornerOf(block))];
    for (std::size_t cell = 0; cell < distances.size();
         cell += LiquidFlow::blockSide, row += flow.surfaceStride())
        std::copy_n(row, LiquidFlow::blockSide, &distances[cell]);
    return distances;
}

void setDistances(LiquidFlow &flow, int block, const BlockDistances &distances)
{
    std::int16_t *row = &flow.surface[flow.surfaceIndexOf(flow.cornerOf(block))];
    for (std::size_t cell = 0; cell < distances.size();
         cell += LiquidFlow::blockSide, row += flow.surfaceStride())
        std::copy_n(&distances[cell], LiquidFlow::blockSide, row);
}

/// Gives each distance of a block the sign of its cell.
void matchCells(LiquidFlow &flow, int block, const FlowBlock &known)
{
    using Short = std::int16_t;
    BlockDistances distances = known.band > 1 ? BlockDistances() : distancesOf(flow, block);
    const CellSet wet = known.wet;
    const CellSet carried = known.carried();
    for (int cell = 0; cell < block_cells::count; ++cell) {
        const Short sign = (wet & block_cells::each[cell]) != 0 ? Short{-1} : Short{1};
        const auto size = static_cast<Short>(distances[cell] * sign);
        // A cell that has only just crossed the surface stays next to it.
        const Short crossed = size > -cellDistance / 2 ? Short{1} : Short{farDistance};
        const Short kept = size > 0 ? size : (size == 0 ? Short{farDistance} : crossed);
        distances[cell] =
            (carried & block_cells::each[cell]) != 0 ? static_cast<Short>(kept * sign) : Short{0};
    }
    setDistances(flow, block, distances);
}

/// Whether no surface lies within some cells of a block. The margin leaves room for a block's side.
bool isFarWithin(const LiquidFlow &flow, int block, int reach)
{
    const std::ptrdiff_t stride = flow.surfaceStride();
    const std::int16_t *corner = &flow.surface[flow.surfaceIndexOf(flow.cornerOf(block))];
    if (std::abs(*corner) != farDistance)
        return false;
    const std::int16_t *row = corner - reach * stride - reach;
    const int side = LiquidFlow::blockSide + 2 * reach;
    int differences = 0;
    for (int y = 0; y < side && differences == 0; ++y, row += stride) {
        for (int x = 0; x < side; ++x)
            differences |= row[x] ^ *corner;
    }
    return differences == 0;
}

/// One component of the velocity at the four corners of a block.
struct CornerSpeeds
{
    /// `along` leads to the block's opposite face, and `aside` to the faces beside each. A closed
    /// neighbour is left out, so that liquid slips along a wall.
    CornerSpeeds(const FlowSolver &solver, const FlowSolver::Faces &faces,
                 const std::vector<float> &velocities, int block, int along, int aside)
    {
        for (int index = 0; const int face : {block, block + along}) {
            for (const int other : {face - aside, face + aside})
                speeds[index++] = faces.aperture[face] > 0 && faces.aperture[other] > 0
                                          && areJoined(solver, faces, face, other)
                                      ? (velocities[face] * faces.aperture[face]
                                         + velocities[other] * faces.aperture[other])
                                            / (faces.aperture[face] + faces.aperture[other])
                                      : velocities[face];
        }
    }

    float at(int along, int aside) const
    {
        const auto between = [](float first, float second, int cell) {
            return first
                   + (second - first) * ((static_cast<float>(cell) + 0.5F) / LiquidFlow::blockSide);
        };
        return between(between(speeds[0], speeds[1], aside), between(speeds[2], speeds[3], aside),
                       along);
    }

    std::array<float, 4> speeds{};
};

/// Interpolates among the cells that take part, at a place some cells away from one of them.
float distanceNear(const LiquidFlow &flow, const std::int16_t &own, float right, float down)
{
    // The offset makes the conversion round down.
    constexpr int reach = 16;
    const int x = static_cast<int>(right + reach) - reach;
    const int y = static_cast<int>(down + reach) - reach;
    const std::ptrdiff_t stride = flow.surfaceStride();
    const std::int16_t *upper = &flow.surface[std::clamp<std::ptrdiff_t>(
        &own - flow.surface.data() + y * stride + x, 0, std::ssize(flow.surface) - stride - 2)];
    if (upper[0] != 0 && upper[0] == upper[1] && upper[0] == upper[stride]
        && upper[0] == upper[stride + 1])
        return upper[0];
    const float across = right - static_cast<float>(x);
    const float below = down - static_cast<float>(y);
    float sum = 0;
    float total = 0;
    const auto add = [&](std::int16_t distance, float weight) {
        sum += weight * static_cast<float>(distance);
        total += distance != 0 ? weight : 0;
    };
    add(upper[0], (1 - across) * (1 - below));
    add(upper[1], across * (1 - below));
    add(upper[stride], (1 - across) * below);
    add(upper[stride + 1], across * below);
    return total > 0.01F ? sum / total : static_cast<float>(own);
}

/// A cell near the surface. The random bits break ties without favouring a side.
struct Contender
{
    std::int64_t rank = 0;
    Point place;

    static constexpr int randomBits = 16;
    int distance() const { return static_cast<int>(rank >> randomBits); }
};

BlockDistances advected(FlowSolver &solver, int block)
{
    LiquidFlow &flow = solver.flow;
    const int width = flow.blocks.width;
    const CornerSpeeds across(solver, solver.left, flow.across, block, 1, width);
    const CornerSpeeds down(solver, solver.top, flow.down, block, width, 1);
    BlockDistances distances{};
    std::array<float, block_cells::count> rights{};
    std::array<float, block_cells::count> downs{};
    for (int cell = 0; cell < block_cells::count; ++cell) {
        const auto [x, y] = block_cells::offsetOf(cell);
        rights[cell] = -across.at(x, y);
        downs[cell] = -down.at(y, x);
    }
    forEachDistance(
        flow, block, solver.domain[block].carried(), [&](int cell, const std::int16_t &own) {
            distances[cell] =
                static_cast<std::int16_t>(distanceNear(flow, own, rights[cell], downs[cell]));
        });
    return distances;
}

/// Whether a dry cell is empty, and has liquid right above and below it. The flow cannot feel so
/// thin a gap, and would never close it.
bool isCrack(const LiveState &live, Point place, const std::int16_t *distance)
{
    const std::ptrdiff_t stride = live.liquidFlow().surfaceStride();
    return distance[-stride] < 0 && distance[stride] < 0 && live.grid.isVacant(place);
}

/// Pairs the liquid cells that lie furthest out with the empty places that lie furthest in, for as
/// long as the place is the deeper. Returns the distance at which the surface then lies.
int pairUp(std::vector<Contender> &wet, std::vector<Contender> &dry, SurfaceMoves &moves)
{
    const auto outermost = [](const Contender &a, const Contender &b) { return a.rank < b.rank; };
    const auto innermost = [](const Contender &a, const Contender &b) { return a.rank > b.rank; };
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

/// Returns a block's new distances, measured from a level. Zero stays for the cells that take no
/// part.
BlockDistances lowered(BlockDistances before, const BlockDistances &after, int level)
{
    using Short = std::int16_t;
    const auto shift = static_cast<Short>(level);
    for (int cell = 0; cell < block_cells::count; ++cell) {
        const Short near = std::min<Short>(
            std::max<Short>(static_cast<Short>(after[cell] - shift), 1 - farDistance),
            farDistance - 1);
        const Short shifted =
            after[cell] == farDistance || after[cell] == -farDistance ? after[cell] : near;
        const Short side = before[cell] < 0 ? Short{-1} : Short{1};
        before[cell] = before[cell] == 0 ? Short{0} : (shifted != 0 ? shifted : side);
    }
    return before;
}

} // namespace

/// A cell beside the surface keeps its distance, and those behind it are measured from there.
void rebuildSurface(FlowSolver &solver, const FlowBody &body)
{
    LiquidFlow &flow = solver.flow;
    const std::ptrdiff_t stride = flow.surfaceStride();
    std::vector<int> near;
    for (const int block : body.blocks) {
        const FlowBlock &known = solver.domain[block];
        matchCells(flow, block, known);
        if (known.band <= 1)
            near.push_back(block);
    }
    std::erase_if(near, [&](int block) { return isFarWithin(flow, block, 1); });
    std::vector<std::int16_t *> beside;
    for (const int block : near) {
        forEachDistance(
            flow, block, solver.domain[block].carried(), [&](int /*cell*/, std::int16_t &distance) {
                const std::int16_t *own = &distance;
                const int sign = distance > 0 ? 1 : -1;
                const bool isBeside = std::min({own[-1] * sign, own[1] * sign, own[-stride] * sign,
                                                own[stride] * sign})
                                      < 0;
                const int size = distance * sign;
                distance = static_cast<std::int16_t>(
                    sign
                    * (isBeside
                           ? (size < farDistance ? std::min(size, cellDistance) : cellDistance / 2)
                           : farDistance));
                if (isBeside)
                    beside.push_back(&distance);
            });
    }
    for (std::int16_t *own : beside) {
        const int sign = *own > 0 ? 1 : -1;
        const int further = *own * sign + cellDistance;
        for (std::int16_t *other : {own - 1, own + 1, own - stride, own + stride})
            *other = static_cast<std::int16_t>(*other * sign > further ? further * sign : *other);
    }
}

SurfaceMoves moveSurface(LiveState &live, const FlowBody &body)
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
               || (band <= 1 && !isFarWithin(solver.flow, block, reach));
    });
    std::vector<BlockDistances> distances(blocks.size());
    const int parts = std::clamp(
        static_cast<int>(blocks.size()) / tuning::surfaceBlocksWorthSharing, 1, live.threadCount());
    live.forEach(parts, [&](int part) {
        for (std::size_t index = blocks.size() * part / parts;
             index < blocks.size() * (part + 1) / parts; ++index)
            distances[index] = advected(solver, blocks[index]);
    });

    SurfaceMoves moves;
    std::vector<Contender> wet;
    std::vector<Contender> dry;
    Random random = live.randomFor(RandomStream::Surface).at(body.blocks.front());
    keepLocalVolume(solver, body, blocks, distances, random.at(RandomStream::Order));
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const FlowBlock &known = solver.domain[blocks[index]];
        const Point corner = solver.flow.cornerOf(blocks[index]);
        if (corner.y < 0 && live.settings().edges == Edges::Solid)
            continue;
        forEachDistance(solver.flow, blocks[index], known.carried(),
                        [&](int cell, const std::int16_t &before) {
                            const bool isWet = before < 0;
                            const Point place = corner + block_cells::offsetOf(cell);
                            if (!isWet && known.ring == 0 && isCrack(live, place, &before))
                                distances[index][cell] = -cellDistance;
                            const std::int64_t distance = distances[index][cell];
                            moves.surfaceCells += isWet && before >= -cellDistance ? 1 : 0;
                            if ((isWet ? -distance : distance) < cellDistance)
                                (isWet ? wet : dry)
                                    .push_back({distance * (1 << Contender::randomBits)
                                                    + random.below(1 << Contender::randomBits),
                                                place});
                        });
    }
    const int level = pairUp(wet, dry, moves);
    for (std::size_t index = 0; index < blocks.size(); ++index)
        setDistances(solver.flow, blocks[index],
                     lowered(distancesOf(solver.flow, blocks[index]), distances[index], level));
    return moves;
}

} // namespace silt::cells
