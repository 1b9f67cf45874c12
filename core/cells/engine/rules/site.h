#pragma once

#include "core/cells/engine/sieve.h"

namespace silt::cells {

/// Something that a rule wants to happen to a cell, and perhaps to its neighbour.
struct Event
{
    using Effect = void (*)(Field &field, const Event &event, Dice &dice);

    Effect effect = nullptr;
    Point place;
    Point neighbour;
    /// The two as the rule saw them. If an earlier event has replaced either, this one lapses.
    std::array<MaterialId, 2> materials{};
    const Emission *emission = nullptr;
    const Reaction *reaction = nullptr;
};

/// One cell as the rules see it. They may look at the cells around it, and plan events.
class Site
{
public:
    Site(Field &field, const Candidate &cell, Dice dice, std::vector<Event> &events)
        : grid(field.grid)
        , place(cell.place)
        , material(field.materialAt(place))
        , m_around(cell.around)
        , m_field(field)
        , m_dice(dice.at(field.grid.offsetOf(place)))
        , m_events(events)
    {
    }

    const MaterialTable &materials() const { return m_field.materials(); }
    const Material &materialAt(Point other) const { return m_field.materialAt(other); }
    Celsius temperatureAt(Point other) const
    {
        return m_field.settings().temperatureOf(grid.warmthAt(other));
    }
    const Settings &settings() const { return m_field.settings(); }

    bool touchesAir() const { return (m_around & Candidate::air) != 0; }
    bool touchesVacancy() const { return (m_around & Candidate::vacancy) != 0; }
    bool touchesBlaze() const { return (m_around & Candidate::blaze) != 0; }
    bool mayReact() const { return (m_around & Candidate::partner) != 0; }
    /// A bit for each of the `sides` where something might catch fire.
    unsigned unlitSides() const { return m_around & Candidate::unlit; }
    bool isQuencherAbout() const { return m_field.isQuencherAbout; }

    /// Rolls for something that is possible, which keeps the patch awake whether or not it happens.
    bool happens(double chance)
    {
        if (chance <= 0)
            return false;
        m_field.activity.stir(place);
        return m_dice.chance(chance);
    }

    /// Up, then left and right in either order, then down.
    std::array<Point, 4> neighbours()
    {
        const int side = m_dice.chance(0.5) ? 1 : -1;
        return {place + Point{0, -1}, place + Point{side, 0}, place + Point{-side, 0},
                place + Point{0, 1}};
    }

    Event &plan(Event::Effect effect) { return add(effect, place, place); }
    Event &plan(Event::Effect effect, Point neighbour) { return add(effect, place, neighbour); }
    /// An event of the neighbour's own, which happens whatever becomes of this cell.
    void planFor(Point neighbour, Event::Effect effect) { add(effect, neighbour, neighbour); }

    const Grid &grid;
    const Point place;
    const Material &material;

private:
    Event &add(Event::Effect effect, Point first, Point second)
    {
        m_field.activity.stir(place);
        return m_events.emplace_back(
            Event{effect, first, second, {grid.materialAt(first), grid.materialAt(second)}});
    }
    std::uint8_t m_around;
    Field &m_field;
    Dice m_dice;
    std::vector<Event> &m_events;
};

template<typename Test>
bool anySide(Point place, const Test &test)
{
    return std::ranges::any_of(sides, [&](Point side) { return test(place + side); });
}

} // namespace silt::cells
