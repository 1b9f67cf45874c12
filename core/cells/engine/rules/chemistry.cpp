// These rules cover changes of state, decay, reactions and emissions.

#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/rules/solutions.h"
#include "core/cells/engine/tuning.h"

#include <ranges>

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

struct DueChange
{
    const StateChange *change = nullptr;
    Warmth threshold = 0;
};

/// A cell has no room to store latent heat. Instead it loses any warmth past the threshold, and
/// changes with a chance of that warmth divided by the latent heat. On average the result is the
/// same.
void changeState(LiveState &live, Point place, const DueChange &due, Random &random)
{
    const StateChange &change = *due.change;
    const Warmth beyond = live.grid.warmthAt(place) - due.threshold;
    const auto latent = static_cast<Warmth>(change.latent * warmthPerDegree);
    const Warmth spent = std::clamp(beyond, -latent, latent);
    const bool hasRoom = change.releases == MaterialId::Empty || live.canLaunch();
    if (hasRoom && (latent == 0 || random.below(latent) < std::abs(spent))) {
        const Phase before = live.materialAt(place).phase;
        // As a flyer, the second cell finds itself a place.
        const Cell released = live.setup.makeCell(change.releases, place, random);
        live.launch(released.warmth() != 0 ? released : released.withWarmth(due.threshold), place,
                    {});
        transform(live, place, change.into, random);
        displaceAir(live, place, before, live.materials()[change.into].phase);
    }
    setWarmth(live, place, due.threshold + beyond - spent);
}

DueChange dueChange(const LiveState &live, Point place)
{
    const Material &material = live.materialAt(place);
    const Warmth warmth = live.grid.warmthAt(place);
    const Cell cell{live.grid.materialAt(place), live.grid.byteAt(Plane::Marks, place)};
    for (const auto &[change, sign] :
         {std::pair(&Material::whenHot, 1), {&Material::whenCold, -1}}) {
        if (const std::optional<StateChange> &own = material.*change) {
            const Warmth threshold =
                live.settings().warmthOf(thresholdOf(live.materials(), cell, change));
            if ((warmth - threshold) * sign > 0)
                return {&*own, threshold};
        }
    }
    return {};
}

void crossThreshold(LiveState &live, const Event &event, Random &random)
{
    if (const DueChange due = dueChange(live, event.place); due.change)
        changeState(live, event.place, due, random);
}

void decay(LiveState &live, const Event &event, Random &random)
{
    const Decay decays = live.materialAt(event.place).decays.value_or(Decay());
    transform(live, event.place, decays.into, random);
    setWarmth(live, event.place,
              live.grid.warmthAt(event.place) + static_cast<Warmth>(decays.heat * warmthPerDegree));
    if (decays.burst)
        throwBurst(live, event.place, *decays.burst, random);
}

void carryOut(LiveState &live, const Event &event, Random &random)
{
    applyReaction(live, *event.reaction, {event.place, event.neighbour}, random);
}

void giveOff(LiveState &live, const Event &event, Random &random)
{
    const Emission &emission = *event.emission;
    const Cell cell = live.setup.makeCell(emission.material, event.neighbour, random);
    if (emission.toward && live.materials()[emission.material].ray) {
        live.launch(cell, event.neighbour, stepOf(*emission.toward));
        return;
    }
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
    if (!site.grid.isBurning(site.place) && dueChange(site.live(), site.place).change)
        site.plan(crossThreshold);
}

void considerDecay(Site &site, const Decay &decays)
{
    if (site.happens(std::numbers::ln2 / decays.halfLife))
        site.plan(decay);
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
    Point first;
    for (const Point other : around | std::views::reverse)
        first = site.grid.isVacant(other) ? other : first;
    for (const Emission &emission : emissions) {
        const Point room = emission.toward ? site.place + stepOf(*emission.toward) : first;
        if (site.grid.isVacant(room) && site.happens(emission.chance)) {
            site.plan(giveOff, room).emission = &emission;
            return;
        }
    }
}

} // namespace silt::cells
