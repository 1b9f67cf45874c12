#include "core/cells/engine/play/play_level.h"

#include "core/cells/engine/paint.h"
#include "core/cells/engine/play/brush_drag.h"
#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/play/signals.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

void pickUp(LiveState &live, const SceneObject &pickup)
{
    PlayState &play = *live.play;
    const auto held = static_cast<int>(play.tools.size());
    giveTools(pickup.tools, live.materials(), play);
    // A new tool goes into the hand.
    play.chosenTool = std::ssize(play.tools) > held ? held : play.chosenTool;
    for (Actor &actor : play.actors) {
        if (const SceneObject &settings = live.settings().objects.objects[actor.object];
            settings.type == SceneObject::Type::Player)
            actor.health = std::min(actor.health + pickup.health, settings.health);
    }
}

void decideByGoals(LiveState &live)
{
    PlayState &play = *live.play;
    if (std::ranges::count(play.goals, Verdict::Outcome::Failed, &GoalState::outcome) > 0)
        play.end(Ending::Result::Lost, live.tick);
    else if (live.goalTracker.isMet({}, play))
        play.end(Ending::Result::Won, live.tick);
}

bool isInTime(Puzzle::When when, Tick tick)
{
    return when == Puzzle::When::Always || (when == Puzzle::When::Before) == (tick == 0);
}

/// Returns whether the allowance has changed the cell.
bool applyAllowance(LiveState &live, const Allowance &allowance, MaterialId material, Point place)
{
    const MaterialId present = live.grid.materialAt(place);
    if (allowance.tool == Allowance::Tool::Paint) {
        const bool isFree = present == MaterialId::Empty && material != MaterialId::Empty;
        if (isFree)
            live.put(place, live.setup.makeCell(material, place,
                                                live.random.at(RandomStream::Paint, live.tick)));
        return isFree;
    }
    // What never moves is the frame of the puzzle, unless the allowance names it.
    if (present == MaterialId::Empty
        || (allowance.material.empty() ? live.materials()[present].isAnchor()
                                       : present != material))
        return false;
    const Warmth change = (allowance.tool == Allowance::Tool::Heat ? 1 : -1)
                          * tuning::degreesPerMove * warmthPerDegree;
    if (allowance.tool == Allowance::Tool::Erase)
        live.put(place, {});
    else
        setWarmth(live, place, live.grid.warmthAt(place) + change);
    return true;
}

} // namespace

void finishPlayTick(LiveState &live)
{
    using enum SceneObject::Type;
    PlayState &play = *live.play;
    updateSignals(live);
    for (std::size_t index = 0; index < play.outputs.size(); ++index) {
        const SceneObject &object = live.settings().objects.objects[index];
        if (!play.outputs[index].hasRisen)
            continue;
        if (object.type == Checkpoint)
            play.checkpoint = static_cast<int>(index);
        else if (object.type == Pickup)
            pickUp(live, object);
        else if (object.type == Exit || object.type == Win || object.type == Lose)
            play.end(object.type == Lose ? Ending::Result::Lost : Ending::Result::Won, live.tick);
    }
    if (isDecidedByGoals(live.settings()))
        decideByGoals(live);
    play.lastButtons = std::exchange(play.input, {}).buttons;
}

void makeMove(LiveState &live, const Move &move)
{
    const std::optional<Puzzle> &puzzle = live.settings().level.puzzle;
    if (!puzzle || move.allowance >= std::ssize(puzzle->allowances)
        || !isInTime(puzzle->when, live.tick) || live.play->ending.result != Ending::Result::Open)
        return;
    const ObjectLayer &layer = live.settings().objects;
    Region allowed = reachOfSolver(layer, live.setup.size);
    for (const Actor &actor : live.play->actors)
        allowed = allowed - Region(actor.boxIn(layer));
    const Allowance &allowance = puzzle->allowances[move.allowance];
    const MaterialId material =
        live.materials().find(allowance.material).value_or(MaterialId::Empty);
    int &spent = live.play->spent[move.allowance];
    forEachCell((allowed & Region(move.spans)).spans(), live.setup.size, [&](Point place) {
        spent +=
            spent < allowance.amount && applyAllowance(live, allowance, material, place) ? 1 : 0;
    });
}

} // namespace silt::cells
