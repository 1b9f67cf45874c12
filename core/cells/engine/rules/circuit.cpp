// These rules cover electricity. A spark moves one cell per tick, and leaves a cell dead for two
// more, so it cannot turn back. A source sparks again as soon as it can: steady power is a spark
// every fourth tick.

#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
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
    sparkCell(live, event.place);
}

/// All the cells of a switch change together.
void throwSwitch(LiveState &live, const Event &event, Random &random)
{
    const MaterialId old = live.grid.materialAt(event.place);
    const std::optional<Electric> &electric = live.materials()[old].electric;
    if (!electric || electric->becomes == old)
        return;
    for (std::vector<Point> pending{event.place}; !pending.empty();) {
        const Point place = pending.back();
        pending.pop_back();
        if (live.grid.materialAt(place) != old)
            continue;
        transform(live, place, electric->becomes, random);
        for (const Point side : sides)
            pending.push_back(place + side);
    }
}

/// Returns the direction in which a neighbouring cell enters a switch, as a step. It looks at the
/// surrounding cells, so that a wire which follows the side of a round switch does not also count
/// as above and below it.
Point approachTo(const Grid &grid, Point outside, MaterialId part)
{
    constexpr int radius = 3;
    Point bulk;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (const Point other = outside + Point{x, y};
                grid.size().contains(other) && grid.materialAt(other) == part)
                bulk = bulk + Point{x, y};
        }
    }
    return std::abs(bulk.y) > 2 * std::abs(bulk.x) ? Point{0, bulk.y > 0 ? 1 : -1} : Point{1, 0};
}

/// Returns the effect of a spark that enters a part in the direction `step`, from another material
/// or from the part's own. Returns null if there is no effect.
Event::Effect reception(const Electric &part, Point step, bool isFromOwnKind)
{
    switch (part.role) {
    case CircuitRole::Conductor:
        return spark;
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
        break;
    }
    return nullptr;
}

bool sendsSpark(const Site &site, const Electric &part, Point step, bool isToOwnKind)
{
    const bool isSpark = chargeAt(site.grid, site.place) == marks::charge;
    switch (part.role) {
    case CircuitRole::Conductor:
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
        break;
    }
    return false;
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
        if (electric.ignites)
            igniteNeighbours(site);
    }
    for (const Point step : sides) {
        const Point other = site.place + step;
        const Material &material = site.materialAt(other);
        const bool isOwnKind = &material == &site.material;
        if (!material.electric)
            continue;
        const auto wayFor = [&](const Electric &part, Point outside, Point inside) {
            return part.isSwitch() && !isOwnKind
                       ? approachTo(site.grid, outside, site.grid.materialAt(inside))
                       : step;
        };
        if (!sendsSpark(site, electric, wayFor(electric, other, site.place), isOwnKind))
            continue;
        const Event::Effect effect =
            reception(*material.electric, wayFor(*material.electric, site.place, other), isOwnKind);
        if (effect == throwSwitch || (effect == spark && chargeAt(site.grid, other) == 0))
            site.planFor(other, effect);
    }
}

} // namespace silt::cells
