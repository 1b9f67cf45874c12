#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/tuning.h"

#include <cstring>

namespace silt::cells {

namespace {

/// Returns whether the full rows of a block all have the same four bytes in a plane.
bool hasAllOf(const Grid &grid, Plane plane, Point corner, std::uint8_t byte)
{
    std::uint32_t differences = 0;
    for (int y = 0; y < LiquidFlow::blockSide; ++y) {
        std::uint32_t bytes = 0;
        std::memcpy(&bytes, grid.row(plane, corner.y + y) + corner.x, sizeof bytes);
        differences |= bytes ^ byte * 0x01010101U;
    }
    return differences == 0;
}

bool isUniform(const Grid &grid, Point corner)
{
    const auto isEven = [&](Plane plane) {
        return hasAllOf(grid, plane, corner, grid.byteAt(plane, corner));
    };
    return isEven(Plane::Material) && (!grid.hasTint() || isEven(Plane::Red))
           && (!grid.hasWarmth() || (isEven(Plane::WarmthLow) && isEven(Plane::WarmthHigh)));
}

/// Returns a liquid's density as a share of what it is at the ambient temperature.
float expansionAt(Warmth warmth)
{
    return 1 / (1 + tuning::thermalExpansion * static_cast<float>(warmth) / warmthPerDegree);
}

/// Whether liquid lies beside or under the same liquid, and is warmer or colder by more than its
/// viscosity can hold still.
bool isOverturning(const LiveState &live, Point place, Point step)
{
    const Grid &grid = live.grid;
    const Point other = place + step * LiquidFlow::blockSide;
    if (!grid.size().contains(other))
        return false;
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
    std::optional<Cell> first;
    for (const int block : body.blocks) {
        const CellSet wet = solver.domain[block].wet;
        if (solver.domain[block].ring > 0)
            continue;
        const Point corner = solver.flow.cornerOf(block);
        float density = 0;
        float viscosity = 0;
        Warmth warmth = 0;
        const CellSet weighed = wet == block_cells::all && isUniform(grid, corner) ? 1 : wet;
        block_cells::forEach(weighed, [&](int cell) {
            const Point place = corner + block_cells::offsetOf(cell);
            const MaterialLookup::Entry &entry = live.lookup[grid.materialAt(place)];
            density += entry.density;
            viscosity += entry.viscosity;
            warmth += grid.warmthAt(place);
            if (!first) [[unlikely]]
                first = grid.at(place);
            body.isMixed |= grid.materialAt(place) != first->material
                            || (grid.byteAt(Plane::Marks, place) & marks::tinted) != 0;
        });
        const int count = block_cells::sizeOf(weighed);
        warmth = count > 1 ? warmth / count : warmth;
        body.isUnevenlyWarm |= std::abs(warmth - first->warmth()) >= tuning::minCarriedWarmth;
        solver.density[block] = density / static_cast<float>(count) * expansionAt(warmth);
        solver.viscosity[block] = viscosity / static_cast<float>(count);
        body.maxViscosity = std::max(body.maxViscosity, solver.viscosity[block]);
    }
    body.isMixed |= body.isUnevenlyWarm;
}

void findOverturning(const LiveState &live, Span span, std::vector<Point> &cells)
{
    constexpr int side = LiquidFlow::blockSide;
    if (!live.grid.hasWarmth() || span.y % side != side - 1)
        return;
    for (Point place{span.begin + side / 2, span.y}; place.x < span.end; place.x += side) {
        if (live.grid.isLiquid(place)
            && (isOverturning(live, place, {0, -1}) || isOverturning(live, place, {1, 0})))
            cells.push_back(place);
    }
}

} // namespace silt::cells
