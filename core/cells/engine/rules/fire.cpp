#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/rules/wicks.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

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
    while (place.y - above.y < tuning::soakDepth && soaks(above))
        --above.y;
    return quenches(above) || anySide(place, quenches);
}

void catchFire(LiveState &live, const Event &event, Random &random)
{
    ignite(live, event.place, random);
}

/// A fire takes oxygen from the room that it burns in, and makes up for the heat that it has lost.
void feed(LiveState &live, const Event &event, Random & /*random*/)
{
    const std::optional<Combustion> &burns = live.materialAt(event.place).burns;
    if (!burns)
        return;
    setWarmth(
        live, event.place,
        std::max(live.grid.warmthAt(event.place), live.settings().warmthOf(burns->temperature)));
    for (const Point side : sides) {
        const Point other = event.place + side;
        if (const RoomId id =
                burns->needsAir && live.grid.isAiry(other) ? live.rooms().at(other) : RoomId::None;
            id != RoomId::None) {
            Room &room = live.rooms()[id];
            const double used = tuning::airPerBurningTick / tuning::feedingChance / room.volume;
            room.oxygen = std::max(room.oxygen - static_cast<float>(used), 0.F);
            return;
        }
    }
}

/// A cell that goes out keeps too little heat to light itself or its neighbours again.
void goOut(LiveState &live, const Event &event, Random &random)
{
    constexpr Celsius dousedTemperature = 100;
    Cell cell = live.grid.at(event.place);
    const std::optional<Lifetime> &lifetime = live.materials()[cell.material].lifetime;
    cell.marks &= ~marks::burning;
    cell.timer = lifetime ? timer::draw(lifetime->ticks, random) : 0;
    const Warmth doused = std::max(live.settings().warmthOf(dousedTemperature), 0);
    live.put(event.place, cell.withWarmth(std::min(cell.warmth(), doused)));
}

void useUpFuel(LiveState &live, const Event &event, Random & /*random*/)
{
    live.put(event.neighbour, {});
}

void considerIgniting(Site &site, Point other)
{
    const std::optional<Combustion> &burns = site.materialAt(other).burns;
    if (burns && site.happens(burns->flammability) && !(burns->needsAir && isWet(site, other)))
        site.planFor(other, catchFire);
}

void giveFlames(Site &site, const Combustion &burns)
{
    const std::optional<Point> fuel = wickedFuelOf(site.live(), site.place);
    const std::optional<Wicking> &wicks = site.materialAt(fuel.value_or(site.place)).wicks;
    considerEmissions(site, fuel && wicks ? wicks->emits : burns.emits);
    if (fuel && wicks && site.happens(wicks->chance))
        site.plan(useUpFuel, *fuel);
}

/// Fire spreads only from cells that touch air, and lives at most one cell behind them. So it burns
/// inward from the surface, and dies when that is covered.
void burn(Site &site, const Combustion &burns)
{
    if (burns.needsAir && isWet(site, site.place)) {
        site.plan(goOut);
    } else if (!burns.needsAir || site.touchesOxygen()) {
        igniteNeighbours(site);
        if (site.material.phase == Phase::Fixed) {
            forEachCornerOfLine(site.grid, site.place, [&](Point other) {
                if (!site.grid.isBurning(other))
                    considerIgniting(site, other);
            });
        }
        giveFlames(site, burns);
        if (site.happens(tuning::feedingChance))
            site.plan(feed);
    } else if ((site.touchesAir() || !site.touchesBlaze()) && site.happens(tuning::smothering)) {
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
    if (burns && burns->ignitesAt && (!burns->needsAir || site.touchesOxygen())
        && site.temperatureAt(site.place) >= *burns->ignitesAt
        && !(burns->needsAir && isWet(site, site.place)) && site.happens(burns->flammability))
        site.plan(catchFire);
}

void igniteNeighbours(Site &site)
{
    for (unsigned unlit = site.unlitSides(); unlit != 0; unlit &= unlit - 1)
        considerIgniting(site, site.place + sides[std::countr_zero(unlit)]);
}

} // namespace silt::cells
