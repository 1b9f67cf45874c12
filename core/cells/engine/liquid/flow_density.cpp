#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

/// Returns the mean warmth of some of a block's cells.
Warmth warmthOf(const Grid &grid, Point corner, CellSet cells)
{
    if (!grid.hasWarmth())
        return 0;
    const bool isFull = cells == block_cells::all;
    const int count = isFull ? block_cells::count : block_cells::sizeOf(cells);
    const BlockBytes mask = isFull ? ~BlockBytes{} : maskOf(cells);
    // Flipping the sign bit adds a known amount to each, and leaves none negative.
    const int high = sumOf((bytesOf(grid, Plane::WarmthHigh, corner) ^ 0x80) & mask);
    const int sum =
        (high - 0x80 * count) * 256 + sumOf(bytesOf(grid, Plane::WarmthLow, corner) & mask);
    return isFull ? sum / block_cells::count : sum / count;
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

/// Weighs blocks, and notes how they differ from the first of their body.
class Scales
{
public:
    Scales(LiveState &live, int firstBlock)
        : m_live(live)
        , m_solver(*live.flowSolver)
    {
        const Point corner = m_solver.flow.cornerOf(firstBlock);
        const CellSet wet = m_solver.domain[firstBlock].wet;
        m_material = bytesOf(live.grid, Plane::Material, corner)[std::countr_zero(wet)];
        m_warmth = warmthOf(live.grid, corner, wet);
    }

    void weigh(BlockRun run)
    {
        Point corner = m_solver.flow.cornerOf(run.first);
        for (int block = run.first; block < run.end; ++block, corner.x += LiquidFlow::blockSide) {
            if (const FlowBlock known = m_solver.domain[block]; known.ring == 0)
                weigh(block, corner, known.wet);
        }
    }

    void addTo(FlowBody &body) const
    {
        body.isMixed |= m_isMixed || m_isUnevenlyWarm;
        body.isUnevenlyWarm |= m_isUnevenlyWarm;
        body.maxViscosity = std::max(body.maxViscosity, m_maxViscosity);
    }

private:
    void weigh(int block, Point corner, CellSet wet)
    {
        const Grid &grid = m_live.grid;
        const BlockBytes materials = bytesOf(grid, Plane::Material, corner);
        float density = 0;
        float viscosity = 0;
        for (CellSet rest = wet; rest != 0;) {
            const std::uint8_t material = materials[std::countr_zero(rest)];
            const auto alike = static_cast<CellSet>(cellsWhere(materials == material) & rest);
            const float share = alike == wet ? 1
                                             : static_cast<float>(block_cells::sizeOf(alike))
                                                   / static_cast<float>(block_cells::sizeOf(wet));
            const MaterialLookup::Entry &entry = m_live.lookup[MaterialId{material}];
            density += entry.density * share;
            viscosity += entry.viscosity * share;
            m_isMixed |= material != m_material;
            rest &= ~alike;
        }
        if (grid.hasTint() && !m_isMixed)
            m_isMixed =
                sumOf(bytesOf(grid, Plane::Marks, corner) & maskOf(wet) & marks::tinted) > 0;
        const Warmth warmth = warmthOf(grid, corner, wet);
        m_isUnevenlyWarm |= std::abs(warmth - m_warmth) >= tuning::minCarriedWarmth;
        m_solver.density[block] = warmth == 0 ? density : density * expansionAt(warmth);
        m_solver.viscosity[block] = viscosity;
        m_maxViscosity = std::max(m_maxViscosity, viscosity);
    }

    const LiveState &m_live;
    FlowSolver &m_solver;
    std::uint8_t m_material = 0;
    Warmth m_warmth = 0;
    bool m_isMixed = false;
    bool m_isUnevenlyWarm = false;
    float m_maxViscosity = 0;
};

} // namespace

void weighBlocks(LiveState &live, FlowBody &body)
{
    const FlowDomain &domain = live.flowSolver->domain;
    const Scales first(live, *std::ranges::find_if(
                                 body.blocks, [&](int block) { return domain[block].ring == 0; }));
    std::vector<std::optional<Scales>> parts(live.threadCount());
    shareRuns(live, body.runs, [&](int part, BlockRuns runs) {
        Scales scales = first;
        for (const BlockRun run : runs)
            scales.weigh(run);
        parts[part].emplace(scales);
    });
    for (const std::optional<Scales> &scales : parts) {
        if (scales)
            scales->addTo(body);
    }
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
