#include "core/cells/engine/liquid/openings.h"

#include <cstring>
#include <utility>

namespace silt::cells {
namespace {

/// A bubble has to rise by itself: trading it with a surface would take it there at once.
bool isBubble(const Grid &grid, Point place)
{
    constexpr int tallest = 24;
    for (int height = 0; height < tallest && grid.isAiry(place); ++height, --place.y) {
        if (grid.isVacant(place))
            return false;
    }
    return !grid.isAiry(place) && !grid.isSolid(place);
}

class OpeningFinder
{
public:
    OpeningFinder(const LiveState &live, const LiquidRun &first)
        : m_live(live)
        , m_grid(live.grid)
        , m_density(live.materialAt({first.span.begin, first.span.y}).density)
        , m_openings{.weight = first.weight}
    {
    }

    void add(Span span)
    {
        const Point first{span.begin, span.y};
        const Point last{span.end - 1, span.y};
        addTop(span, std::min(m_grid.weightAt(first + Point{-1, 0}),
                              m_grid.weightAt(last + Point{1, 0})));
        addSide(first, {-1, 0});
        addSide(last, {1, 0});
    }

    Openings finish()
    {
        auto &[weight, sources, outlets] = m_openings;
        if (sources.empty())
            return {};
        const Level top = std::ranges::max(sources, {}, &Source::level).level;
        std::erase_if(outlets, [=](const Outlet &outlet) { return top - outlet.level < minHead; });
        if (!outlets.empty())
            std::ranges::stable_sort(sources, std::greater(), &Source::level);
        return std::move(m_openings);
    }

private:
    /// Returns the level of a cell that the liquid would flow into, or nothing if it cannot flow
    /// there.
    std::optional<Level> levelOf(Point place) const
    {
        const Point top = topOfLoad(m_grid, place, m_openings.weight);
        if (!m_grid.isAiry(top) || isBubble(m_grid, top))
            return std::nullopt;
        double load = 0;
        for (int y = place.y; y > top.y; --y)
            load += m_live.materialAt({place.x, y}).density;
        return static_cast<Level>(load * levelPerCell / m_density) - place.y * levelPerCell;
    }

    void addTop(Span span, std::uint8_t lighterEnd)
    {
        const std::uint8_t *above = m_grid.row(Plane::Weight, span.y - 1);
        const std::uint8_t *own = m_grid.row(Plane::Weight, span.y);
        constexpr int stride = 16;
        for (int x = span.begin; x < span.end; ++x) {
            while (x + stride < span.end && std::memcmp(above + x, own + x, stride) == 0)
                x += stride;
            const Point place{x, span.y};
            if (above[x] == own[x] || !m_grid.isAtRest(place))
                continue;
            if (const std::optional<Level> level = levelOf(place + up)) {
                m_openings.sources.push_back({place, *level - levelPerCell});
                // A surface that can run off sideways does not rise, or it would build a tower.
                if (lighterEnd > m_openings.weight)
                    m_openings.outlets.push_back({place, up, *level});
            } else if (lighterEnd < weight::lightestLiquid && above[x] == weight::fixed) {
                // Otherwise liquid that touches a ceiling would hang from it.
                m_openings.sources.push_back({place, -span.y * levelPerCell});
            }
        }
    }

    void addSide(Point place, Point outward)
    {
        const Point next = place + outward;
        // Liquid that lies beside a run is falling, and will make way.
        const Point beyond = m_grid.weightAt(next) == m_openings.weight ? next + outward : next;
        if (const std::optional<Level> level = levelOf(beyond))
            m_openings.outlets.push_back({place, outward, *level});
    }

    const LiveState &m_live;
    const Grid &m_grid;
    double m_density;
    Openings m_openings;
};

} // namespace

Openings findOpenings(const LiveState &live, LiquidRegions::Runs region)
{
    OpeningFinder finder(live, region.front());
    for (const LiquidRun &run : region)
        finder.add(run.span);
    return finder.finish();
}

Point topOfLoad(const Grid &grid, Point place, std::uint8_t weight)
{
    while (grid.weightAt(place) < weight && !grid.isAiry(place))
        --place.y;
    return place;
}

} // namespace silt::cells
