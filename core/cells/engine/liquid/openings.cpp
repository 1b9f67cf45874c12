#include "core/cells/engine/liquid/openings.h"

#include <cstring>
#include <utility>

namespace silt::cells {
namespace {

/// Liquid splashes against a wall only in runs longer than this many cells.
constexpr int shortestSurge = 80;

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
        const int width = span.end - span.begin;
        for (const auto &[end, outward] :
             {std::pair(first, Point{-1, 0}), std::pair(last, Point{1, 0})}) {
            if (!m_grid.isSolid(end + outward))
                addSide(end, outward);
            else if (width > shortestSurge)
                addShore(end, outward);
        }
        if (m_grid.isSolid(first + Point{-1, 0}) && m_grid.isSolid(last + Point{1, 0})
            && width <= LiquidRun::maxMouthWidth)
            addGap(span);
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
        if (m_grid.weightAt(next) == m_openings.weight) {
            // The liquid there is falling, and will make way.
            if (const std::optional<Level> level = isMouth(m_grid, place, outward)
                                                       ? -next.y * levelPerCell
                                                       : levelOf(next + outward))
                m_openings.outlets.push_back({place, outward, *level});
        } else if (const std::optional<Level> level = levelOf(next)) {
            m_openings.outlets.push_back({place, outward, *level});
        }
    }

    /// Adds an outlet where liquid meets a wall. Its level is so high that only a surge has the
    /// head to splash there.
    void addShore(Point place, Point outward)
    {
        constexpr int minSplash = 8;
        // The drops that have fallen back lie in short runs on top.
        for (int depth = 0;
             depth < 2 * minSplash && m_grid.weightAt(place + up) == m_openings.weight; ++depth)
            --place.y;
        if (m_grid.isAiry(place + up) && m_grid.isSolid(place + outward)
            && std::exchange(m_lastShores[outward.x > 0 ? 1 : 0], place) != place)
            m_openings.outlets.push_back({place, outward, (minSplash - place.y) * levelPerCell});
    }

    /// Adds the outlets of a hole in a floor, and of a fountain that is covered by a few of its own
    /// drops.
    void addGap(Span span)
    {
        // This gives the same answer as `isMouth()`, because the span is known to lie between
        // solids.
        const auto hasLip = [&](Point way) {
            return !m_grid.isSolid(Point{span.begin - 1, span.y} + way)
                   || !m_grid.isSolid(Point{span.end, span.y} + way);
        };
        const bool opensDown = hasLip(down);
        const bool opensUp = hasLip(up);
        if (!opensDown && !opensUp)
            return;
        for (int x = span.begin; x < span.end; ++x) {
            const Point place{x, span.y};
            if (opensDown && (m_grid.isAiry(place + down) || !m_grid.isAtRest(place + down)))
                m_openings.outlets.push_back({place, down, -(span.y + 1) * levelPerCell});
            int cover = 0;
            while (opensUp && cover < maxCoverDepth
                   && m_grid.weightAt(place + up * (cover + 1)) == m_openings.weight)
                ++cover;
            if (const Point above = place + up * (cover + 1); cover > 0 && m_grid.isAiry(above))
                m_openings.outlets.push_back({place, up, -above.y * levelPerCell});
        }
    }

    const LiveState &m_live;
    const Grid &m_grid;
    double m_density;
    Openings m_openings;
    std::array<Point, 2> m_lastShores{{{-1, -1}, {-1, -1}}};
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

bool isMouth(const Grid &grid, Point place, Point outward)
{
    const Point along{outward.y, outward.x};
    int room = LiquidRun::maxMouthWidth - 1;
    bool isOpenBeyond = false;
    for (const Point step : {along, along * -1}) {
        Point lip = place + step;
        for (; !grid.isSolid(lip); lip = lip + step) {
            // A free surface does not count as a gap, but a jet may leave one cell of a gap empty
            // for a moment.
            if (--room < 0 || (grid.isAiry(lip) && !grid.isSolid(lip + step)))
                return false;
        }
        isOpenBeyond |= !grid.isSolid(lip + outward);
    }
    return isOpenBeyond;
}

} // namespace silt::cells
