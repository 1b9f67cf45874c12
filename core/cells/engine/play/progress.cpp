#include "core/cells/engine/play/progress.h"

#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/play/readings.h"

namespace silt::cells {

PickupCount pickupsOf(const ObjectLayer &layer, const PlayState &play)
{
    PickupCount count;
    for (std::size_t index = 0; index < play.outputs.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const auto follows = [&](const SceneObject &other) {
            return other.type != SceneObject::Type::Text
                   && std::ranges::count(other.inputs, object.name) > 0;
        };
        if (object.type == SceneObject::Type::Pickup
            && std::ranges::any_of(layer.objects, follows)) {
            ++count.wanted;
            count.taken += play.outputs[index].isOn ? 1 : 0;
        }
    }
    return count;
}

double readingOf(std::size_t probe, const Study &study, const WorldSetup &setup, const State &state,
                 const PlayState &judged)
{
    const Probe &read = study.probes[probe];
    if (!read.isLine()) {
        SubstanceFilter filter;
        if (const std::optional<MaterialId> id =
                read.material ? setup.materials->find(*read.material) : std::nullopt)
            filter.only = indexOf(*id);
        return readingIn(setup, state, read.quantity, read.zone, filter).value;
    }
    const auto line = std::ranges::count_if(std::span(study.probes).first(probe), &Probe::isLine);
    if (line >= std::ssize(judged.flows) || judged.flows[line].empty())
        return 0;
    const std::vector<double> &totals = judged.flows[line];
    return totals.back() - (read.quantity == Quantity::Flow ? totals.front() : 0);
}

double progressOf(const Goal &goal, const Study &study, const WorldSetup &setup, const State &state)
{
    if (goal.subject == Goal::Subject::Rest || goal.when == Goal::When::Always)
        return Reading::none;
    if (goal.subject == Goal::Subject::Probe)
        return readingOf(goal.probe, study, setup, state, *state.play);
    const std::optional<MaterialId> id = setup.materials->find(goal.material);
    return id ? static_cast<double>(countAll(state)[indexOf(*id)]) : 0;
}

Verdict::Outcome outcomeOf(std::size_t goal, const Study &study, const PlayState &play)
{
    using enum Verdict::Outcome;
    const Verdict::Outcome outcome = goal < play.goals.size() ? play.goals[goal].outcome : Open;
    return outcome == Open && !study.goals[goal].last && play.ending.result == Ending::Result::Won
               ? Met
               : outcome;
}

std::optional<Box> leverAtHand(const ObjectLayer &layer, const PlayState &play,
                               std::optional<Point> pointer)
{
    const Actor *player = play.player(layer);
    if (!layer.isVisible || play.ending.result != Ending::Result::Open
        || (player && !player->isAlive()))
        return std::nullopt;
    const auto lever = std::ranges::find_if(layer.objects, [&](const SceneObject &object) {
        return object.type == SceneObject::Type::Lever
               && (player
                       ? !(player->boxIn(layer) & object.box.shrunk(-tuning::leverReach)).isEmpty()
                       : pointer && object.box.contains(*pointer));
    });
    return lever != layer.objects.end() ? std::optional(lever->box) : std::nullopt;
}

bool standsSafely(const Actor &player, const ObjectLayer &layer)
{
    return player.isAlive() && player.stance != Stance::Jumping && player.hurtTicks == 0
           && player.breath >= layer.objects[player.object].breath / 2;
}

Tick retryTickOf(const Settings &settings, Tick loss, std::optional<Tick> lastSafe)
{
    constexpr Tick timeToReact = ticksPerSecond / 2;
    constexpr Tick furthest = Tick{15} * ticksPerSecond;
    Tick tick = loss - 1 - Tick{3} * ticksPerSecond;
    if (settings.objects.has(SceneObject::Type::Player))
        tick = lastSafe >= loss - furthest ? *lastSafe - timeToReact : loss - 4 * timeToReact;
    else if (settings.level.puzzle && settings.level.puzzle->when == Puzzle::When::Before)
        tick = 0;
    return std::max<Tick>(tick, 0);
}

} // namespace silt::cells
