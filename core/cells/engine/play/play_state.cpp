#include "core/cells/engine/play/play_state.h"

namespace silt::cells {
namespace {

using Type = SceneObject::Type;

bool needsPlayState(const Settings &settings)
{
    return settings.level.puzzle
           || (settings.objects.isVisible
               && std::ranges::any_of(settings.objects.objects, [](const SceneObject &object) {
                      return (object.type >= Type::Player && !object.isJoint())
                             || (!object.inputs.empty() && object.type != Type::Lamp);
                  }));
}

std::optional<std::size_t> twinOf(const SceneObject &object, std::span<const SceneObject> others,
                                  std::vector<bool> &isTaken)
{
    for (const bool needsBoth : {true, false}) {
        for (std::size_t index = 0; index < isTaken.size(); ++index) {
            const SceneObject &other = others[index];
            const int likeness =
                (other.name == object.name ? 1 : 0) + (other.box == object.box ? 1 : 0);
            if (!isTaken[index] && other.type == object.type && likeness > (needsBoth ? 1 : 0)) {
                isTaken[index] = true;
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace

const Actor *PlayState::player(const ObjectLayer &layer) const
{
    const auto found = std::ranges::find(
        actors, Type::Player, [&](const Actor &actor) { return layer.objects[actor.object].type; });
    return found != actors.end() ? &*found : nullptr;
}

bool PlayState::isPowered(const ObjectLayer &layer, const Wiring &wiring, std::size_t object) const
{
    return layer.objects[object].inputs.empty()
           || std::ranges::any_of(wiring.sourcesOf(object), [this](std::size_t source) {
                  return source < outputs.size() && outputs[source].isOn;
              });
}

std::vector<std::string> PlayState::texts(const ObjectLayer &layer) const
{
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (layer.objects[index].type == Type::Text && outputs[index].count > 0)
            lines.push_back(layer.objects[index].text);
    }
    return lines;
}

int PlayState::score(const Puzzle &puzzle, Tick tick) const
{
    if (puzzle.score == Puzzle::Score::Time)
        return static_cast<int>(Tick{maxScore} * puzzle.par / std::max<Tick>(tick, puzzle.par));
    // Each allowance counts alike, however large it is.
    double used = 0;
    for (std::size_t index = 0; index < spent.size(); ++index)
        used += static_cast<double>(spent[index]) / puzzle.allowances[index].amount
                / static_cast<double>(spent.size());
    return std::max(nearest(maxScore * (1 - used)), 0);
}

void PlayState::end(Ending::Result result, Tick tick)
{
    if (ending.result == Ending::Result::Open)
        ending = {result, tick, ending.isAssisted};
}

bool isPlayable(const Settings &settings)
{
    return settings.level.puzzle || settings.objects.has(Type::Player);
}

bool isDecidedByGoals(const Settings &settings)
{
    return isPlayable(settings) && !settings.objects.has(Type::Exit)
           && !settings.objects.has(Type::Win);
}

bool readsStudy(const Settings &settings)
{
    return isPlayable(settings) || settings.objects.has(Type::Probe)
           || settings.objects.has(Type::Goal);
}

std::optional<PlayState> startPlay(const WorldSetup &setup)
{
    if (!needsPlayState(setup.settings))
        return std::nullopt;
    PlayState play;
    const ObjectLayer &layer = setup.settings.objects;
    for (const SceneObject &object : layer.objects) {
        if (!layer.isVisible || object.type == Type::Lamp || object.placing)
            break;
        if (object.type == Type::Player && !play.player(layer))
            giveTools(object.tools, *setup.materials, play);
        // There is one keyboard, so only the first player takes part.
        if (object.type == Type::Creature || (object.type == Type::Player && !play.player(layer)))
            play.actors.push_back(
                spawned(layer, static_cast<int>(play.outputs.size()), object.box));
        play.outputs.push_back({.isOn = object.type == Type::Lever && object.startsOn});
    }
    if (const std::optional<Puzzle> &puzzle = setup.settings.level.puzzle)
        play.spent.resize(puzzle->allowances.size());
    return play;
}

std::optional<PlayState> continuePlay(const std::optional<PlayState> &play,
                                      const WorldSetup &before, const WorldSetup &after)
{
    std::optional<PlayState> fresh = startPlay(after);
    if (!play || !fresh)
        return fresh;
    PlayState next = *play;
    next.outputs = fresh->outputs;
    next.actors = fresh->actors;
    next.checkpoint.reset();
    next.spent.resize(fresh->spent.size());
    const std::vector<SceneObject> &olds = before.settings.objects.objects;
    std::vector<bool> isTaken(play->outputs.size());
    for (int index = 0; index < std::ssize(next.outputs); ++index) {
        const SceneObject &object = after.settings.objects.objects[index];
        const std::optional<std::size_t> twin = twinOf(object, olds, isTaken);
        if (object.type == Type::Player && (!twin || olds[*twin].tools != object.tools)) {
            next.tools = fresh->tools;
            next.chosenTool = 0;
        }
        // A gate that has moved or changed has been put in whole, and an actor starts again from
        // its new place.
        if (!twin
            || ((object.isActor() || object.type == Type::Gate) && olds[*twin].box != object.box)
            || (object.type == Type::Gate && olds[*twin].material != object.material))
            continue;
        next.outputs[index] = play->outputs[*twin];
        if (play->checkpoint == static_cast<int>(*twin))
            next.checkpoint = index;
        const auto old = std::ranges::find(play->actors, static_cast<int>(*twin), &Actor::object);
        if (const auto actor = std::ranges::find(next.actors, index, &Actor::object);
            actor != next.actors.end() && old != play->actors.end()) {
            *actor = *old;
            actor->object = index;
        }
    }
    return next;
}

Actor spawned(const ObjectLayer &layer, int object, const Box &place)
{
    const SceneObject &settings = layer.objects[object];
    const Size size = settings.box.size;
    return {.object = object,
            .corner = {place.corner.x + (place.size.width - size.width) / 2,
                       place.end().y - size.height},
            .health = settings.health,
            .breath = settings.breath};
}

void giveTools(std::span<const PlayerTool> tools, const MaterialTable &materials, PlayState &play)
{
    for (const PlayerTool &tool : tools) {
        const MaterialId material = materials.find(tool.material).value_or(MaterialId::Empty);
        const auto held = std::ranges::find_if(play.tools, [&](const HeldTool &each) {
            return each.kind == tool.kind && each.material == material;
        });
        if (held == play.tools.end() && play.tools.size() < PlayerTool::maxCount)
            play.tools.push_back({tool.kind, material, tool.amount});
        else if (held != play.tools.end())
            held->left =
                held->left && tool.amount
                    ? std::optional(std::min(*held->left + *tool.amount, PlayerTool::maxAmount))
                    : std::nullopt;
    }
}

} // namespace silt::cells
