#pragma once

#include "core/cells/engine/rules/candidates.h"

namespace silt::cells {

/// Something that a rule wants to happen to a cell, and perhaps to its neighbour.
struct Event
{
    using Effect = void (*)(LiveState &live, const Event &event, Random &random);

    Effect effect = nullptr;
    Point place;
    Point neighbour;
    /// The materials of the two cells as the rule saw them. If an earlier event has replaced
    /// either, this event is skipped.
    std::array<MaterialId, 2> materials{};
    const Emission *emission = nullptr;
    const Reaction *reaction = nullptr;
    MaterialId solution = MaterialId::Empty;
};

/// One cell as the rules see it. They may look at the cells around it, and plan events.
class Site
{
public:
    Site(LiveState &live, const Candidate &cell, Random random, std::vector<Event> &events)
        : grid(live.grid)
        , place(cell.place)
        , material(live.materialAt(place))
        , m_around(cell.around)
        , m_live(live)
        , m_random(random.at(live.grid.offsetOf(place)))
        , m_events(events)
    {
    }

    const MaterialTable &materials() const { return m_live.materials(); }
    const Material &materialAt(Point other) const { return m_live.materialAt(other); }
    Celsius temperatureAt(Point other) const
    {
        return m_live.settings().temperatureOf(grid.warmthAt(other));
    }
    const Settings &settings() const { return m_live.settings(); }
    const LiveState &live() const { return m_live; }

    bool touchesAir() const { return (m_around & Candidate::air) != 0; }
    /// Whether the cell touches air in which a fire can burn.
    bool touchesOxygen() const
    {
        return touchesAir()
               && (!m_live.isAnyRoomSpent || std::ranges::any_of(sides, [this](Point side) {
                      return grid.isAiry(place + side) && m_live.rooms().hasOxygenAt(place + side);
                  }));
    }
    bool touchesVacancy() const { return (m_around & Candidate::vacancy) != 0; }
    bool touchesBlaze() const { return (m_around & Candidate::blaze) != 0; }
    bool mayReact() const { return (m_around & Candidate::partner) != 0; }
    /// Returns a bit for each of the `sides` where something might catch fire.
    unsigned unlitSides() const { return m_around & Candidate::unlit; }
    bool isQuencherAbout() const { return m_live.isQuencherAbout; }

    /// Returns true with the given chance. Any chance above zero marks the patch active, whatever
    /// the outcome.
    bool happens(double chance)
    {
        if (chance <= 0)
            return false;
        m_live.activity.markActive(place);
        return m_random.chance(chance);
    }

    /// Returns the cell above, then those left and right in random order, then the one below.
    std::array<Point, 4> neighbours()
    {
        const int side = m_random.chance(0.5) ? 1 : -1;
        return {place + Point{0, -1}, place + Point{side, 0}, place + Point{-side, 0},
                place + Point{0, 1}};
    }

    Event &plan(Event::Effect effect) { return add(effect, place, place); }
    Event &plan(Event::Effect effect, Point neighbour) { return add(effect, place, neighbour); }
    /// Plans an event for the neighbour alone, which happens whatever becomes of this cell.
    void planFor(Point neighbour, Event::Effect effect) { add(effect, neighbour, neighbour); }

    const Grid &grid;
    const Point place;
    const Material &material;

private:
    Event &add(Event::Effect effect, Point first, Point second)
    {
        m_live.activity.markActive(place);
        return m_events.emplace_back(
            Event{effect, first, second, {grid.materialAt(first), grid.materialAt(second)}});
    }
    std::uint8_t m_around;
    LiveState &m_live;
    Random m_random;
    std::vector<Event> &m_events;
};

template<typename Test>
bool anySide(Point place, const Test &test)
{
    return std::ranges::any_of(sides, [&](Point side) { return test(place + side); });
}

/// Calls `visit(other)` for the cells of the same material that touch a place at a corner alone. A
/// line that is one cell wide goes on through those.
template<typename Visit>
void forEachCornerOfLine(const Grid &grid, Point place, const Visit &visit)
{
    const auto isOwn = [&](Point step) {
        return grid.materialAt(place + step) == grid.materialAt(place);
    };
    for (const Point step : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        if (isOwn(step) && !isOwn({step.x, 0}) && !isOwn({0, step.y}))
            visit(place + step);
    }
}

} // namespace silt::cells
