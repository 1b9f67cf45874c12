#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

/// The chance each tick that a fire without air goes out.
constexpr double smothering = 0.2;
constexpr int soakDepth = 8;
/// The chance each tick that a fire makes up for the heat that it has lost.
constexpr double stoking = 0.125;

/// A quencher wets what it touches, and soaks down into fuel. Otherwise a fire would smoulder on
/// for good under a wet crust.
bool isWet(const Site &site, Point place)
{
    if (!site.isQuencherAbout())
        return false;
    const auto quenches = [&](Point other) { return site.materialAt(other).quenches; };
    const auto soaks = [&](Point other) {
        return !quenches(other) && (site.grid.isAiry(other) || site.materialAt(other).burns);
    };
    Point above = place + Point{0, -1};
    while (place.y - above.y < soakDepth && soaks(above))
        --above.y;
    return quenches(above) || anySide(place, quenches);
}

void catchFire(Field &field, const Event &event, Dice &dice)
{
    ignite(field, event.place, dice);
}

void stoke(Field &field, const Event &event, Dice & /*dice*/)
{
    if (const std::optional<Combustion> &burns = field.materialAt(event.place).burns) {
        setWarmth(field, event.place,
                  std::max(field.grid.warmthAt(event.place),
                           field.settings().warmthOf(burns->temperature)));
    }
}

/// It keeps too little heat to light itself or its neighbours again.
void goOut(Field &field, const Event &event, Dice &dice)
{
    constexpr Celsius dousedTemperature = 100;
    Cell cell = field.grid.at(event.place);
    const std::optional<Lifetime> &lifetime = field.materials()[cell.material].lifetime;
    cell.marks &= ~marks::burning;
    cell.timer = lifetime ? timer::draw(lifetime->ticks, dice) : 0;
    const Warmth doused = std::max(field.settings().warmthOf(dousedTemperature), 0);
    field.put(event.place, cell.withWarmth(std::min(cell.warmth(), doused)));
}

/// Fire spreads only from cells that touch air, and lives at most one cell behind them. So it eats
/// in from the surface, and dies when that is covered.
void burn(Site &site, const Combustion &burns)
{
    if (burns.needsAir && isWet(site, site.place)) {
        site.plan(goOut);
    } else if (!burns.needsAir || site.touchesAir()) {
        igniteNeighbours(site);
        considerEmissions(site, burns.emits);
        if (site.happens(stoking))
            site.plan(stoke);
    } else if (!site.touchesBlaze() && site.happens(smothering)) {
        site.plan(goOut);
    }
}

} // namespace

void considerFire(Site &site)
{
    const std::optional<Combustion> &burns = site.material.burns;
    if (burns && site.grid.isBurning(site.place)) {
        burn(site, *burns);
        return;
    }
    if (site.material.ignites)
        igniteNeighbours(site);
    if (burns && burns->ignitesAt && (site.touchesAir() || !burns->needsAir)
        && site.temperatureAt(site.place) >= *burns->ignitesAt
        && !(burns->needsAir && isWet(site, site.place)) && site.happens(burns->flammability))
        site.plan(catchFire);
}

void igniteNeighbours(Site &site)
{
    for (unsigned unlit = site.unlitSides(); unlit != 0; unlit &= unlit - 1) {
        const Point other = site.place + sides[std::countr_zero(unlit)];
        const std::optional<Combustion> &burns = site.materialAt(other).burns;
        if (burns && site.happens(burns->flammability) && !(burns->needsAir && isWet(site, other)))
            site.planFor(other, catchFire);
    }
}

} // namespace silt::cells
