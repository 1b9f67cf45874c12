// These rules cover electricity. A spark moves one cell per tick, and leaves a cell dead for two
// more, so it cannot turn back. A source sparks again as soon as it can: steady power is a spark
// every fourth tick.

#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/rules/switches.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

int chargeAt(const Grid &grid, Point place)
{
    return grid.byteAt(Plane::Marks, place) & marks::charge;
}

void fade(LiveState &live, const Event &event, Random & /*random*/)
{
    Cell cell = live.grid.at(event.place);
    if ((cell.marks & marks::charge) != 0)
        cell.marks -= marks::chargeUnit;
    live.put(event.place, cell);
}

void spark(LiveState &live, const Event &event, Random & /*random*/)
{
    const MaterialId id = live.grid.materialAt(event.place);
    const std::optional<Electric> &electric = live.materials()[id].electric;
    if (!electric || !electric->isInstant) {
        sparkCell(live, event.place);
        return;
    }
    for (std::vector<Point> pending{event.place}; !pending.empty();) {
        const Point place = pending.back();
        pending.pop_back();
        if (live.grid.materialAt(place) != id || chargeAt(live.grid, place) != 0)
            continue;
        sparkCell(live, place);
        Box{place, {1, 1}}.shrunk(-1).forEach([&](Point next) { pending.push_back(next); });
    }
}

void startDelay(LiveState &live, const Event &event, Random & /*random*/)
{
    Cell cell = live.grid.at(event.place);
    if (const std::optional<Electric> &electric = live.materials()[cell.material].electric;
        electric && cell.timer == 0) {
        cell.timer = timer::fromTicks(electric->delay + 1);
        live.put(event.place, cell);
    }
}

void turnIntoRemains(LiveState &live, const Event &event, Random &random)
{
    if (const std::optional<Electric> &electric = live.materialAt(event.place).electric)
        transform(live, event.place, electric->turnsInto.material, random);
}

/// Returns the effect of a spark that enters a part in the direction `step`, from another material
/// or from the part's own. Returns null if there is no effect.
Event::Effect reception(const Electric &part, Point step, bool isFromOwnKind)
{
    switch (part.role) {
    case CircuitRole::Conductor:
    case CircuitRole::Wireless:
        return spark;
    case CircuitRole::TouchSensor:
    case CircuitRole::PressureSensor:
        return isFromOwnKind ? spark : nullptr;
    case CircuitRole::Delay:
        return isFromOwnKind ? spark : startDelay;
    case CircuitRole::OneWay:
        return step == stepOf(part.toward) ? spark : nullptr;
    case CircuitRole::Inverter:
        return isFromOwnKind || step == stepOf(part.toward) ? spark : nullptr;
    case CircuitRole::OpenSwitch:
        return step.y > 0 ? throwSwitch : nullptr;
    case CircuitRole::ClosedSwitch:
        if (isFromOwnKind || step.y == 0)
            return spark;
        return step.y < 0 ? throwSwitch : nullptr;
    case CircuitRole::Battery:
    case CircuitRole::Sensor:
    case CircuitRole::Insulator:
    case CircuitRole::Barrier:
        break;
    }
    return nullptr;
}

bool sendsSpark(const Site &site, const Electric &part, Point step, bool isToOwnKind)
{
    const bool isSpark = chargeAt(site.grid, site.place) == marks::charge;
    switch (part.role) {
    case CircuitRole::Conductor:
    case CircuitRole::Wireless:
    case CircuitRole::TouchSensor:
    case CircuitRole::PressureSensor:
    case CircuitRole::Delay:
        return isSpark;
    case CircuitRole::Battery:
        return true;
    case CircuitRole::Sensor:
        return site.temperatureAt(site.place) >= part.senses;
    case CircuitRole::OneWay:
        return isSpark && step == stepOf(part.toward);
    case CircuitRole::Inverter:
        // An inverter's input spreads through all its cells, so that its size does not matter.
        if (isToOwnKind)
            return isSpark;
        return step == stepOf(part.toward) && site.grid.byteAt(Plane::Timer, site.place) == 0;
    case CircuitRole::ClosedSwitch:
        return isSpark && (isToOwnKind || step.y == 0);
    case CircuitRole::OpenSwitch:
    case CircuitRole::Insulator:
    case CircuitRole::Barrier:
        break;
    }
    return false;
}

bool senses(Site &site, const Electric &sensor)
{
    if (sensor.role == CircuitRole::TouchSensor) {
        return anySide(site.place, [&](Point other) {
            return sensor.feels
                       ? site.materials().isKindOf(site.grid.materialAt(other), *sensor.feels)
                       : site.materialAt(other).isLoose();
        });
    }
    // A room's pressure changes from far away, so the sensor never sleeps.
    return site.happens(1) && anySide(site.place, [&](Point other) {
               const Rooms &rooms = site.live().rooms();
               return site.grid.isAiry(other)
                      && 1 + rooms.excessIn(rooms.at(other)) >= sensor.pressure;
           });
}

/// Whether two materials are made to pass sparks, from the first to the second.
bool arePartners(const MaterialTable &materials, MaterialId from, const Electric &giver,
                 MaterialId to, const Electric &taker)
{
    const auto is = [&](MaterialId id, std::optional<MaterialId> kind) {
        return kind && materials.isKindOf(id, *kind);
    };
    return is(from, to)
           || ((!giver.givesTo || is(to, giver.givesTo))
               && (!taker.takesFrom || is(from, taker.takesFrom)) && !is(from, taker.refuses)
               && !controls(materials, to, giver) && !controls(materials, from, taker));
}

/// Passes a spark on to a cell within reach, if both the cell and that are made for it.
void considerPassing(Site &site, const Electric &electric, Point other)
{
    const std::optional<Electric> &part = site.materialAt(other).electric;
    if (!part)
        return;
    const MaterialId own = site.grid.materialAt(site.place);
    const MaterialId id = site.grid.materialAt(other);
    const auto wayFor = [&](const Electric &each, Point outside, Point inside) {
        return each.isSwitch() && id != own
                   ? approachTo(site.grid, outside, site.grid.materialAt(inside))
                   : other - site.place;
    };
    if (!sendsSpark(site, electric, wayFor(electric, other, site.place), id == own))
        return;
    if (part->thrownBy && site.materials().isKindOf(own, *part->thrownBy)) {
        site.planFor(other, throwSwitch);
        return;
    }
    if (const Event::Effect effect = reception(*part, wayFor(*part, site.place, other), id == own);
        effect && (effect == throwSwitch || chargeAt(site.grid, other) == 0)
        && arePartners(site.materials(), own, electric, id, *part))
        site.planFor(other, effect);
}

/// The spark reaches the square of five by five cells around it, without its corners.
void considerJumping(Site &site, const Electric &electric)
{
    const auto isBarrier = [&](Point step) {
        const std::optional<Electric> &part = site.materialAt(site.place + step).electric;
        return part && part->role == CircuitRole::Barrier;
    };
    Box{{}, {1, 1}}.shrunk(-electric.reach).forEach([&](Point step) {
        if (const int distance = std::abs(step.x) + std::abs(step.y);
            distance > 1 && distance < 2 * electric.reach
            && site.grid.size().contains(site.place + step) && !isBarrier({step.x / 2, step.y / 2})
            && !isBarrier({step.x - step.x / 2, step.y - step.y / 2}))
            considerPassing(site, electric, site.place + step);
    });
}

} // namespace

void considerCircuit(Site &site, const Electric &electric)
{
    const int charge = chargeAt(site.grid, site.place);
    if (charge == 0 && !electric.isSource())
        return;
    if (charge != 0)
        site.plan(fade);
    if (charge == marks::charge) {
        considerEmissions(site, electric.emits);
        considerProjectors(site);
        if (electric.ignites)
            igniteNeighbours(site);
        if (electric.turnsInto.material != MaterialId::Empty
            && site.happens(electric.turnsInto.chance))
            site.plan(turnIntoRemains);
    }
    if (charge == 0 && electric.sparksItself() && senses(site, electric))
        site.plan(spark);
    for (const Point step : sides)
        considerPassing(site, electric, site.place + step);
    if (electric.reach > 1)
        considerJumping(site, electric);
    else if (site.material.phase == Phase::Fixed)
        forEachCornerOfLine(site.grid, site.place,
                            [&](Point other) { considerPassing(site, electric, other); });
}

} // namespace silt::cells
