// Changes of state, reactions, and what materials give off.

#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"

namespace silt::cells {
namespace {

/// A cell stays one cell when it boils or condenses, so the room that a vapour takes goes to the
/// air. That drives steam out of a boiler, and draws it into a condenser.
void displaceAir(Field &field, Point place, Phase from, Phase to)
{
    constexpr int vapourPressure = 3 * Airflow::unit;
    constexpr int deepestBubble = 128;
    if ((from == Phase::Gas) == (to == Phase::Gas))
        return;
    for (int climbed = 0; climbed < deepestBubble && field.grid.weightAt(place) != weight::fixed;
         ++climbed, --place.y) {
        const Point above = place + Point{0, -Airflow::blockSide / 2};
        if (field.grid.isAiry(place) && field.grid.isAiry(above)
            && field.grid.isAiry(place + Point{0, -1})) {
            field.air.compress(above, to == Phase::Gas ? vapourPressure : -vapourPressure / 8);
            return;
        }
    }
}

/// A cell has no room to store latent heat. Instead it gives up whatever takes it past the
/// threshold, and changes with a chance of that over the latent heat: the same, on average.
void changeState(Field &field, Point place, const StateChange &change, Dice &dice)
{
    const Warmth threshold = field.settings().warmthOf(change.at);
    const Warmth beyond = field.grid.warmthAt(place) - threshold;
    const auto latent = static_cast<Warmth>(change.latent * warmthPerDegree);
    const Warmth spent = std::clamp(beyond, -latent, latent);
    if (latent == 0 || dice.below(latent) < std::abs(spent)) {
        const Phase before = field.materialAt(place).phase;
        transform(field, place, change.into, dice);
        displaceAir(field, place, before, field.materials()[change.into].phase);
    }
    setWarmth(field, place, threshold + beyond - spent);
}

const StateChange *dueChange(const Material &material, Warmth warmth, const Settings &settings)
{
    if (material.whenHot && warmth > settings.warmthOf(material.whenHot->at))
        return &*material.whenHot;
    if (material.whenCold && warmth < settings.warmthOf(material.whenCold->at))
        return &*material.whenCold;
    return nullptr;
}

void crossThreshold(Field &field, const Event &event, Dice &dice)
{
    const Point place = event.place;
    if (const StateChange *change =
            dueChange(field.materialAt(place), field.grid.warmthAt(place), field.settings()))
        changeState(field, place, *change, dice);
}

void carryOut(Field &field, const Event &event, Dice &dice)
{
    const Reaction &reaction = *event.reaction;
    const std::array places{event.place, event.neighbour};
    for (const int side : {0, 1}) {
        if (reaction.gives[side] != event.materials[side])
            transform(field, places[side], reaction.gives[side], dice);
        if (reaction.heat != 0) {
            setWarmth(field, places[side],
                      field.grid.warmthAt(places[side])
                          + static_cast<Warmth>(reaction.heat * warmthPerDegree));
        }
    }
    explode(field, event.place, reaction.blast, dice);
}

void giveOff(Field &field, const Event &event, Dice &dice)
{
    const Emission &emission = *event.emission;
    const Cell cell = field.setup.makeCell(emission.material, event.neighbour, dice);
    if (emission.speed == 0) {
        field.put(event.neighbour, cell);
        return;
    }
    // Away from the face that it leaves, within a cone.
    const auto push = static_cast<int>(emission.speed * Flyer::unit * 2 / 3);
    field.launch(cell, event.neighbour,
                 (event.neighbour - event.place) * push + anyVelocity(emission.speed / 3, dice));
}

} // namespace

void considerStateChange(Site &site)
{
    // What burns is used up by that, and does not melt away first.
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
