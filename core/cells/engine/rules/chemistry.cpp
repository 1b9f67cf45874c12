// These rules cover changes of state, reactions and emissions.

#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// A cell stays one cell when it boils or condenses, so the room that a vapour takes goes to the
/// air. That drives steam out of a boiler, or raises its pressure, and draws it into a condenser.
void displaceAir(LiveState &live, Point place, Phase from, Phase to)
{
    constexpr int vapourPressure = 3 * Airflow::unit;
    constexpr int maxBubbleDepth = 128;
    if ((from == Phase::Gas) == (to == Phase::Gas))
        return;
    for (int climbed = 0; climbed < maxBubbleDepth && live.grid.weightAt(place) != weight::fixed;
         ++climbed, --place.y) {
        const Point above = place + Point{0, -Airflow::blockSide / 2};
        if (live.grid.isAiry(place) && live.grid.isAiry(above)
            && live.grid.isAiry(place + Point{0, -1})) {
            live.air.compress(above, to == Phase::Gas ? vapourPressure : -vapourPressure / 8);
            if (const RoomId room = live.rooms().at(above); room != RoomId::None)
                live.rooms()[room].addGas(to == Phase::Gas ? tuning::vapourCells
                                                           : -tuning::vapourCells);
            return;
        }
    }
}

/// A cell has no room to store latent heat. Instead it loses any warmth past the threshold, and
/// changes with a chance of that warmth divided by the latent heat. On average the result is the
/// same.
void changeState(LiveState &live, Point place, const StateChange &change, Random &random)
{
    const Warmth threshold = live.settings().warmthOf(change.at);
    const Warmth beyond = live.grid.warmthAt(place) - threshold;
    const auto latent = static_cast<Warmth>(change.latent * warmthPerDegree);
    const Warmth spent = std::clamp(beyond, -latent, latent);
    if (latent == 0 || random.below(latent) < std::abs(spent)) {
        const Phase before = live.materialAt(place).phase;
        transform(live, place, change.into, random);
        displaceAir(live, place, before, live.materials()[change.into].phase);
    }
    setWarmth(live, place, threshold + beyond - spent);
}

const StateChange *dueChange(const Material &material, Warmth warmth, const Settings &settings)
{
    if (material.whenHot && warmth > settings.warmthOf(material.whenHot->at))
        return &*material.whenHot;
    if (material.whenCold && warmth < settings.warmthOf(material.whenCold->at))
        return &*material.whenCold;
    return nullptr;
}

void crossThreshold(LiveState &live, const Event &event, Random &random)
{
    const Point place = event.place;
    if (const StateChange *change =
            dueChange(live.materialAt(place), live.grid.warmthAt(place), live.settings()))
        changeState(live, place, *change, random);
}

void carryOut(LiveState &live, const Event &event, Random &random)
{
    applyReaction(live, *event.reaction, {event.place, event.neighbour}, random);
}

void giveOff(LiveState &live, const Event &event, Random &random)
{
    const Emission &emission = *event.emission;
    const Cell cell = live.setup.makeCell(emission.material, event.neighbour, random);
    if (emission.speed == 0) {
        live.put(event.neighbour, cell);
        return;
    }
    // The cell is thrown away from the face that it leaves, within a cone.
    const auto push = static_cast<int>(emission.speed * Flyer::unit * 2 / 3);
    live.launch(cell, event.neighbour,
                (event.neighbour - event.place) * push + anyVelocity(emission.speed / 3, random));
}

} // namespace

void considerStateChange(Site &site)
{
    // A burning cell is used up by the fire, and does not melt away first.
    if (!site.grid.isBurning(site.place)
        && dueChange(site.material, site.grid.warmthAt(site.place), site.settings()))
        site.plan(crossThreshold);
}

void considerReactions(Site &site)
{
    const MaterialId own = site.grid.materialAt(site.place);
    const auto reacts = [&](Point side) {
        return site.materials().reacts(own, site.grid.materialAt(site.place + side));
    };
    if (site.materials().reactionsOf(own).empty() || std::ranges::count_if(sides, reacts) == 0)
        return;
    for (const Point other : site.neighbours()) {
        if (!site.grid.size().contains(other))
            continue;
        for (const Reaction &reaction :
             site.materials().reactionsBetween(own, site.grid.materialAt(other))) {
            const Celsius warmer =
                std::max(site.temperatureAt(site.place), site.temperatureAt(other));
            if (reaction.from <= warmer && warmer <= reaction.to && site.happens(reaction.chance)) {
                site.plan(carryOut, other).reaction = &reaction;
                return;
            }
        }
    }
}

void considerEmissions(Site &site, std::span<const Emission> emissions)
{
    if (emissions.empty())
        return;
    const std::array<Point, 4> around = site.neighbours();
    if (!site.touchesVacancy())
        return;
    for (const Emission &emission : emissions) {
        if (site.happens(emission.chance)) {
            const Point room = *std::ranges::find_if(
                around, [&](Point other) { return site.grid.isVacant(other); });
            site.plan(giveOff, room).emission = &emission;
            return;
        }
    }
}

} // namespace silt::cells
