// Fire, ageing and reactions: plain code for the few cells that pass the sieve.

#include "core/cells/engine/event.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/sieve.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

constexpr std::array<Point, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// The chance each tick that a fire without air goes out.
constexpr double smothering = 0.2;
constexpr int soakDepth = 8;

/// Applies the rules to one cell, changing nothing but the list of events.
class Rules
{
public:
    Rules(Field &field, Point place, Dice dice, std::vector<Event> &events)
        : m_field(field)
        , m_grid(field.grid)
        , m_self{place, field.grid.materialAt(place)}
        , m_material(field.materials()[m_self.material])
        , m_dice(dice.at(field.grid.offsetOf(place)))
        , m_events(events)
    {
    }

    void consider()
    {
        if (m_grid.byteAt(Plane::Timer, m_self.place) == timer::expired) {
            m_events.push_back({Event::Type::Expire, m_self, m_self});
            return;
        }
        if (m_grid.isBurning(m_self.place) && m_material.burns)
            burn(*m_material.burns);
        else if (m_material.ignites)
            igniteNeighbours();
        reactWithNeighbours();
        giveOff(m_material.emits);
    }

private:
    /// Rolls for something that is possible, which keeps the patch awake whether or not it happens.
    bool happens(double chance)
    {
        if (chance <= 0)
            return false;
        m_field.activity.stir(m_self.place);
        return m_dice.chance(chance);
    }

    Event::Party partyAt(Point place) const { return {place, m_grid.materialAt(place)}; }

    template<typename Test>
    static bool anySide(Point place, const Test &test)
    {
        return std::ranges::any_of(sides, [&](Point side) { return test(place + side); });
    }

    bool touchesAir(Point place) const
    {
        return anySide(place, [this](Point other) { return m_grid.isAiry(other); });
    }

    /// A quencher wets what it touches, and soaks down into fuel. Otherwise a fire would smoulder
    /// on for good under a wet crust.
    bool isWet(Point place) const
    {
        const auto materialAt = [this](Point other) -> const Material & {
            return m_field.materials()[m_grid.materialAt(other)];
        };
        Point above = place + Point{0, -1};
        while (place.y - above.y < soakDepth && (m_grid.isAiry(above) || materialAt(above).burns))
            --above.y;
        return materialAt(above).quenches
               || anySide(place, [&](Point other) { return materialAt(other).quenches; });
    }

    /// Fire spreads only from cells that touch air, and lives at most one cell behind them. So it
    /// eats in from the surface, and dies when that is covered.
    void burn(const Combustion &combustion)
    {
        const auto isAblaze = [this](Point other) {
            return m_grid.isBurning(other) && touchesAir(other);
        };
        if (isWet(m_self.place)) {
            m_events.push_back({Event::Type::GoOut, m_self, m_self});
        } else if (touchesAir(m_self.place)) {
            igniteNeighbours();
            giveOff(combustion.emits);
        } else if (!anySide(m_self.place, isAblaze) && happens(smothering)) {
            m_events.push_back({Event::Type::GoOut, m_self, m_self});
        }
    }

    void igniteNeighbours()
    {
        for (const Point side : sides) {
            const Event::Party other = partyAt(m_self.place + side);
            const std::optional<Combustion> &burns = m_field.materials()[other.material].burns;
            if (burns && !m_grid.isBurning(other.place) && happens(burns->flammability)
                && !isWet(other.place))
                m_events.push_back({Event::Type::Ignite, other, other});
        }
    }

    void reactWithNeighbours()
    {
        const std::span<const Reaction> reactions =
            m_field.materials().reactionsOf(m_self.material);
        if (reactions.empty())
            return;
        for (const Point side : shuffledSides()) {
            const Event::Party other = partyAt(m_self.place + side);
            for (const Reaction &reaction : reactions) {
                if (reaction.between[1] == other.material && m_grid.size().contains(other.place)
                    && happens(reaction.chance)) {
                    m_events.push_back({Event::Type::React, m_self, other, nullptr, &reaction});
                    return;
                }
            }
        }
    }

    void giveOff(const std::vector<Emission> &emissions)
    {
        if (emissions.empty())
            return;
        for (const Point side : shuffledSides()) {
            const Point place = m_self.place + side;
            if (!m_grid.isVacant(place))
                continue;
            for (const Emission &emission : emissions) {
                if (happens(emission.chance)) {
                    m_events.push_back({Event::Type::Emit, m_self, partyAt(place), &emission});
                    return;
                }
            }
            return;
        }
    }

    /// Up, then left and right in either order, then down.
    std::array<Point, 4> shuffledSides()
    {
        std::array<Point, 4> order = sides;
        if (m_dice.chance(0.5))
            std::swap(order[1], order[2]);
        return order;
    }

    Field &m_field;
    const Grid &m_grid;
    Event::Party m_self;
    const Material &m_material;
    Dice m_dice;
    std::vector<Event> &m_events;
};

} // namespace

void react(Field &field)
{
    const Dice dice = field.diceFor(Roll::Rule);
    decideThenApply<Event>(
        field,
        [&](int band, std::vector<Event> &events) {
            for (const Point place : sieve(field, band))
                Rules(field, place, dice, events).consider();
        },
        [&](const Event &event) { apply(field, event); });
}

} // namespace silt::cells
