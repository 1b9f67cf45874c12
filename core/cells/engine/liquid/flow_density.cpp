#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

/// Returns the mean warmth of a block's cells under a mask.
Warmth warmthOf(const Grid &grid, Point corner, BlockBytes mask, int count)
{
    // Flipping the sign bit adds a known amount to each, and leaves none negative.
    const int high = sumOf((bytesOf(grid, Plane::WarmthHigh, corner) ^ 0x80) & mask);
    const int sum =
        (high - 0x80 * count) * 256 + sumOf(bytesOf(grid, Plane::WarmthLow, corner) & mask);
    return count == block_cells::count ? sum / block_cells::count : sum / count;
}

/// Returns a liquid's density as a share of what it is at the ambient temperature.
float expansionAt(Warmth warmth)
{
    // No liquid shrinks by more than a quarter, however far it is under the ambient temperature.
    return 1
           / std::max(1 + tuning::thermalExpansion * static_cast<float>(warmth) / warmthPerDegree,
                      0.75F);
}

/// Whether liquid lies beside or under the same liquid, and is warmer or colder by more than its
/// viscosity can hold still.
bool isOverturning(const LiveState &live, Point place, Point step)
{
    const Grid &grid = live.grid;
    const Point other = place + step * LiquidFlow::blockSide;
    const Warmth excess = grid.warmthAt(place) - grid.warmthAt(other);
    const float held = tuning::minOverturningWarmth
                       * (1 + live.lookup[grid.materialAt(place)].viscosity / tuning::minViscosity);
    if (static_cast<float>(step.x != 0 ? std::abs(excess) : excess) < held)
        return false;
    for (Point between = other; between != place; between = between - step) {
        if (grid.materialAt(between) != grid.materialAt(place))
            return false;
    }
    return true;
}

} // namespace

void weighBlocks(LiveState &live, FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    const Grid &grid = live.grid;
    std::optional<std::pair<std::uint8_t, Warmth>> first;
    for (const int block : body.blocks) {
        const FlowBlock known = solver.domain[block];
        if (known.ring > 0)
            continue;
        const Point corner = solver.flow.cornerOf(block);
        const bool isFull = known.wet == block_cells::all;
        const int count = isFull ? block_cells::count : block_cells::sizeOf(known.wet);
        const BlockBytes wet = isFull ? ~BlockBytes{} : maskOf(known.wet);
        const Warmth warmth = grid.hasWarmth() ? warmthOf(grid, corner, wet, count) : 0;
        const BlockBytes materials = bytesOf(grid, Plane::Material, corner);
        float density = 0;
        float viscosity = 0;
        for (CellSet rest = known.wet; rest != 0;) {
            const std::uint8_t material = materials[std::countr_zero(rest)];
            const auto alike = static_cast<CellSet>(cellsWhere(materials == material) & rest);
            const float share = alike == known.wet ? 1
                                                   : static_cast<float>(block_cells::sizeOf(alike))
                                                         / static_cast<float>(count);
            const MaterialLookup::Entry &entry = live.lookup[MaterialId{material}];
            density += entry.density * share;
            viscosity += entry.viscosity * share;
            if (!first)
                first.emplace(material, warmth);
            body.isMixed |= material != first->first;
            body.isUnevenlyWarm |= std::abs(warmth - first->second) >= tuning::minCarriedWarmth;
            rest &= ~alike;
        }
        if (grid.hasTint() && !body.isMixed)
            body.isMixed = sumOf(bytesOf(grid, Plane::Marks, corner) & wet & marks::tinted) > 0;
        solver.density[block] = warmth == 0 ? density : density * expansionAt(warmth);
        solver.viscosity[block] = viscosity;
        body.maxViscosity = std::max(body.maxViscosity, viscosity);
    }
    body.isMixed |= body.isUnevenlyWarm;
}

void findOverturning(const LiveState &live, Span span, std::vector<Point> &cells)
{
    constexpr int side = LiquidFlow::blockSide;
    if (!live.grid.hasWarmth() || span.y % side != side - 1)
        return;
    const Grid &grid = live.grid;
    for (Point place{span.begin + side / 2, span.y}; place.x < span.end; place.x += side) {
        if (!grid.isLiquid(place))
            continue;
        const Warmth own = grid.warmthAt(place);
        const auto overturns = [&](Point step) {
            const Point other = place + step * side;
            return grid.size().contains(other)
                   && std::abs(own - grid.warmthAt(other)) >= tuning::minOverturningWarmth
                   && isOverturning(live, place, step);
        };
        if (overturns({0, -1}) || overturns({1, 0}))
            cells.push_back(place);
    }
}

} // namespace silt::cells
