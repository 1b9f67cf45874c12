// Liquid that is far from rest flows by its momentum. What is too slow or too thin for the flow's
// blocks is levelled instead: cells are alike, so taking one from a high surface and putting it at
// a low opening looks like the whole region moving.

#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/liquid/leave_fire.h"
#include "core/cells/engine/liquid/openings.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

class Leveller
{
public:
    Leveller(LiveState &live, Openings &openings)
        : m_live(live)
        , m_grid(live.grid)
        , m_weight(openings.weight)
        , m_sources(openings.sources)
        , m_levels(m_sources.size())
    {
        std::ranges::transform(m_sources, m_levels.begin(), &Source::level);
    }

    void serve(const Outlet &outlet, Random random)
    {
        m_live.activity.markActive(outlet.place);
        if (m_grid.weightAt(outlet.place) != m_weight || isFlowingFast(m_live, outlet.place))
            return;
        const double head = static_cast<double>(outlet.head) / levelPerCell;
        const double speed = outlet.outward == up ? tuning::welling : tuning::seeping;
        const double fluidity = m_live.lookup[m_grid.materialAt(outlet.place)].fluidity();
        if (m_grid.weightAt(outlet.place + outlet.outward) != m_weight
            && random.chance(speed * std::sqrt(head) * fluidity))
            fill(outlet, random);
    }

private:
    /// Takes the top cell of a surface that lies above an outlet. High and near ones go first, so
    /// that the surface dips toward where the liquid is going.
    std::optional<Source> takeSource(const Outlet &outlet, Random &random)
    {
        const auto higher = static_cast<int>(
            std::ranges::upper_bound(m_levels, outlet.level + minHead, std::greater())
            - m_levels.begin());
        const auto pull = [&](const Source &source) {
            constexpr int near = 64;
            const bool isThere = m_grid.weightAt(source.place) == m_weight
                                 && m_grid.weightAt(source.place + up) != m_weight;
            const Level cost = source.air.costOfMoving(outlet.air) * (m_movesBetweenAirs + 1);
            return isThere && source.level - outlet.level - cost >= minHead
                       ? static_cast<double>(source.level - outlet.level)
                             / (near + std::abs(source.place.x - outlet.place.x))
                       : 0;
        };
        Source &first = m_sources[random.below(higher)];
        Source &second = m_sources[random.below(higher)];
        Source &chosen = pull(first) < pull(second) ? second : first;
        if (pull(chosen) == 0)
            return std::nullopt;
        return std::exchange(chosen, {chosen.place - up, chosen.level - levelPerCell, chosen.air});
    }

    /// Pushes liquid into the cell beyond an outlet, lifting any lighter liquid that is there.
    void fill(const Outlet &outlet, Random &random)
    {
        const Point target = outlet.place + outlet.outward;
        Point gap = topOfLoad(m_grid, target, m_weight);
        const std::optional<Source> source =
            m_grid.isAiry(gap) ? takeSource(outlet, random) : std::nullopt;
        if (!source || !squeezeAir(source->air.room, outlet.air.room))
            return;
        pushGasAside(m_live, gap);
        leaveFireBehind(m_live, source->place, outlet.place);
        m_live.flowTracker.reroute(m_live.materials(), source->place, outlet.place, target);
        while (gap != target) {
            Point bottom = gap - up;
            while (bottom != target && m_grid.weightAt(bottom - up) == m_grid.weightAt(bottom))
                ++bottom.y;
            m_live.exchange(std::exchange(gap, bottom), bottom);
        }
        m_live.exchange(source->place, target);
        if (outlet.outward.x != 0) {
            m_grid.row(Plane::Motion, target.y)[target.x] =
                (outlet.outward.x > 0 ? motion::headsRight : 0) | (motion::stamina - 1);
        }
        lowerLoadInto(source->place);
    }

    /// Moves a cell's worth of space from one air to another. Returns whether the cell can move.
    bool squeezeAir(RoomId from, RoomId to)
    {
        if (from == to)
            return true;
        ++m_movesBetweenAirs;
        const int taken = squeezeRoom(m_live, to, 1, tuning::minSpringVolume);
        return squeezeRoom(m_live, from, -1, tuning::minSpringVolume) != 0 && taken != 0;
    }

    void lowerLoadInto(Point gap)
    {
        while (topOfLoad(m_grid, gap + up, m_weight) != gap + up) {
            Point top = gap + up;
            while (m_grid.weightAt(top + up) == m_grid.weightAt(top))
                --top.y;
            m_live.exchange(std::exchange(gap, top), top);
        }
    }

    LiveState &m_live;
    Grid &m_grid;
    std::uint8_t m_weight;
    std::vector<Source> &m_sources;
    std::vector<Level> m_levels; ///< the sources' levels before any liquid was taken
    int m_movesBetweenAirs = 0;
};

/// The openings of all regions are found before any liquid moves, or the result would depend on
/// which regions slept.
std::vector<Openings> findAllOpenings(LiveState &live)
{
    const std::vector<LiquidRegions::Runs> regions = live.liquids.find(live);
    std::vector<Openings> allOpenings(regions.size());
    const int parts = live.threadCount();
    live.forEach(parts, [&](int part) {
        for (std::size_t index = part; index < regions.size(); index += parts) {
            const auto [y, begin, end] = regions[index][regions[index].size() / 2].span;
            if (!isFlowingFast(live, {(begin + end) / 2, y}))
                allOpenings[index] = findOpenings(live, regions[index]);
        }
    });
    return allOpenings;
}

/// Returns cells of liquid that stands on air or well above one of its openings, or that its warmth
/// will overturn.
std::vector<Point> findUnbalanced(const LiveState &live, std::span<const Openings> allOpenings)
{
    std::vector<std::vector<Point>> bands(live.activity.awake().bands());
    live.forEach(static_cast<int>(bands.size()), [&](int band) {
        live.forEachAwakeSpan(band, [&](Span span) {
            findUnsupportedLiquid(live.grid, span, live.simd, bands[band]);
            findOverturning(live, span, bands[band]);
        });
    });
    std::vector<Point> cells;
    for (const std::vector<Point> &found : bands)
        cells.insert(cells.end(), found.begin(), found.end());
    for (const auto &[weight, sources, outlets] : allOpenings) {
        for (const Outlet &outlet : outlets) {
            if (outlet.head >= tuning::minFlowingHead * levelPerCell)
                cells.insert(cells.end(), {outlet.place,
                                           {outlet.place.x, std::min(outlet.place.y + 2,
                                                                     live.setup.size.height - 1)}});
        }
    }
    return cells;
}

} // namespace

void moveLiquids(LiveState &live)
{
    if (!live.beginPass())
        return;
    live.flowTracker.beginRerouting();
    if (!live.has(Phase::Liquid)) {
        live.liquids = {};
        flowLiquids(live, {});
        return;
    }
    std::vector<Openings> allOpenings = findAllOpenings(live);
    flowLiquids(live, findUnbalanced(live, allOpenings));

    const Random random = live.randomFor(RandomStream::Pressure);
    for (Openings &openings : allOpenings) {
        if (openings.outlets.empty())
            continue;
        const auto randomOf = [&](const Outlet &outlet) {
            return random.at(live.grid.offsetOf(outlet.place), outlet.outward.x);
        };
        if (randomOf(openings.outlets.front()).at(RandomStream::Order).chance(0.5))
            std::ranges::reverse(openings.outlets);
        Leveller leveller(live, openings);
        for (const Outlet &outlet : openings.outlets)
            leveller.serve(outlet, randomOf(outlet));
    }
}

} // namespace silt::cells
