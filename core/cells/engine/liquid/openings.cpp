#include "core/cells/engine/liquid/openings.h"
#include "core/cells/engine/tuning.h"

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
        addTop(span, std::ranges::min({first + Point{-1, 0}, last + Point{1, 0}}, {},
                                      [this](Point end) { return m_grid.weightAt(end); }));
        addSide(first, {-1, 0});
        addSide(last, {1, 0});
    }

    Openings finish()
    {
        auto &[weight, sources, outlets] = m_openings;
        if (sources.empty())
            return {};
        std::vector<Source> tops; // the highest source under each air
        for (const Source &source : sources) {
            const auto top = std::ranges::find(tops, source.air.room,
                                               [](const Source &each) { return each.air.room; });
            if (top == tops.end())
                tops.push_back(source);
            else
                top->level = std::max(top->level, source.level);
        }
        for (Outlet &outlet : outlets) {
            for (const Source &top : tops)
                outlet.head = std::max(outlet.head,
                                       top.level - outlet.level - top.air.costOfMoving(outlet.air));
        }
        std::erase_if(outlets, [](const Outlet &outlet) { return outlet.head < minHead; });
        if (!outlets.empty())
            std::ranges::stable_sort(sources, std::greater(), &Source::level);
        return std::move(m_openings);
    }

private:
    /// `load` is the mass that lies on the level's cell, in cells of a density of one.
    Source underAir(Point place, double load, Point air) const
    {
        const RoomId id = m_live.rooms().at(air);
        const double levelPerLoad = levelPerCell / m_density;
        Source source{place, static_cast<Level>(load * levelPerLoad) - place.y * levelPerCell};
        if (id == RoomId::None)
            return source;
        const Room &room = m_live.rooms()[id];
        const double perAtmosphere = std::min(tuning::atmosphere * Material::waterDensity
                                                  / m_live.settings().gravity * levelPerLoad,
                                              1e6);
        source.level += static_cast<Level>((room.pressure - 1) * perAtmosphere);
        const unsigned volume =
            std::bit_floor<unsigned>(std::max(room.volume, tuning::minSpringVolume));
        source.air = {id, static_cast<Level>(room.pressure * perAtmosphere / volume) + 1};
        return source;
    }

    /// Returns the level of a cell that the liquid would flow into, or nothing if it cannot flow
    /// there.
    std::optional<Source> levelOf(Point place) const
    {
        const Point top = topOfLoad(m_grid, place, m_openings.weight);
        if (!m_grid.isAiry(top) || isBubble(m_grid, top))
            return std::nullopt;
        double load = 0;
        for (int y = place.y; y > top.y; --y)
            load += m_live.materialAt({place.x, y}).density;
        return underAir(place, load, top);
    }

    void addTop(Span span, Point lighterEnd)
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
            if (const std::optional<Source> over = levelOf(place + up)) {
                // A bubble has no pressure to push liquid away with.
                if (!m_live.roomTracker.isInBubble(place + up))
                    m_openings.sources.push_back({place, over->level - levelPerCell, over->air});
                // A surface that can run off sideways does not rise, or it would build a tower.
                if (m_grid.weightAt(lighterEnd) > m_openings.weight)
                    m_openings.outlets.push_back({place, up, over->level, over->air});
            } else if (m_grid.isAiry(lighterEnd) && above[x] == weight::fixed) {
                // Otherwise liquid that touches a ceiling would hang from it.
                m_openings.sources.push_back(underAir(place, 0, lighterEnd));
            }
        }
    }

    void addSide(Point place, Point outward)
    {
        const Point next = place + outward;
        // Liquid that lies beside a run is falling, and will make way.
        const Point beyond = m_grid.weightAt(next) == m_openings.weight ? next + outward : next;
        if (const std::optional<Source> there = levelOf(beyond))
            m_openings.outlets.push_back({place, outward, there->level, there->air});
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
    const auto floats = [&] {
        return grid.isPowder(place) ? !sinksThrough(grid.weightAt(place), weight)
                                    : grid.weightAt(place) < weight;
    };
    while (floats() && !grid.isAiry(place))
        --place.y;
    return place;
}

} // namespace silt::cells
