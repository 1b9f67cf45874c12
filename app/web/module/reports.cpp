#include "app/web/module/reports.h"

#include "app/web/module/answer.h"
#include "core/cells/engine/play/progress.h"

#include <cmath>

namespace silt::web {

using namespace cells;

namespace {

void answerMaterial(const Material &material)
{
    answerObject("id", material.id, "name", material.name, "category", material.category, "colour",
                 material.colours.front().packed(0), "phase",
                 nameOf(material.phase, {"fixed", "powder", "liquid", "gas"}));
}

void answerGoal(const Goal &goal)
{
    answerObject("atLeast", goal.atLeast, "atMost", goal.atMost, "last", goal.last, "mustHold",
                 goal.when == Goal::When::Always);
}

void answerPuzzle(const std::optional<Puzzle> &puzzle, const ObjectLayer &layer)
{
    if (!puzzle) {
        answerNothing();
        return;
    }
    const auto answerAllowance = [](const Allowance &allowance) {
        answerObject("tool", nameOf(allowance.tool, {"paint", "erase", "heat", "cool"}), "material",
                     allowance.material, "amount", allowance.amount);
    };
    const auto answerRegion = [&](const SceneObject &object) {
        if (layer.isVisible && object.type == SceneObject::Type::Region)
            answer(object.box);
    };
    answerObject("when", nameOf(puzzle->when, {"before", "during", "always"}), "allowances",
                 listOf(puzzle->allowances, answerAllowance), "regions",
                 listOf(layer.objects, answerRegion));
}

void answerPlayer(const PlayState &play, const WorldSetup &setup)
{
    const ObjectLayer &layer = setup.settings.objects;
    const Actor *player = play.player(layer);
    if (!player) {
        answerNothing();
        return;
    }
    const auto answerTool = [&](const HeldTool &tool) {
        answerObject("kind", nameOf(tool.kind, {"dig", "throw", "spray"}), "material",
                     (*setup.materials)[tool.material].id, "left", tool.left);
    };
    const SceneObject &settings = layer.objects[player->object];
    answerObject("box", player->boxIn(layer), "health",
                 player->isAlive() ? player->health / settings.health : 0, "breath",
                 player->breath / settings.breath, "tools", listOf(play.tools, answerTool),
                 "chosenTool", play.chosenTool);
}

void answerSpans(const std::vector<Span> &spans)
{
    listOf(spans, [](const Span &span) {
        for (const int number : {span.y, span.begin, span.end - span.begin})
            answer(number);
    })();
}

} // namespace

void answerDescription(const LoadedPack &pack)
{
    const auto &[size, materials, settings] = pack.setup();
    const std::span<const Material> list = materials->materials();
    answerObject(
        "width", size.width, "height", size.height, "title", settings.level.title, "hint",
        settings.level.hint, "hasPlayer", settings.objects.has(SceneObject::Type::Player), "puzzle",
        [&] { answerPuzzle(pack.setup().settings.level.puzzle, pack.setup().settings.objects); },
        "materials", listOf(list, answerMaterial), "goals", listOf(pack.study().goals, answerGoal));
}

void answerStatus(RecordedPlay &play, std::optional<Point> pointer)
{
    const State &state = play.state();
    const WorldSetup &setup = play.pack().setup();
    const Study &study = play.pack().study();
    const ObjectLayer &layer = setup.settings.objects;
    const std::optional<Puzzle> &puzzle = setup.settings.level.puzzle;
    const PlayState none;
    const PlayState &game = state.play ? *state.play : none;
    const auto answerProgress = [&](const Goal &goal) {
        const Verdict::Outcome outcome = outcomeOf(&goal - study.goals.data(), study, game);
        const double value = outcome == Verdict::Outcome::Open && state.play
                                 ? progressOf(goal, study, setup, state)
                                 : Reading::none;
        answerObject("outcome", nameOf(outcome, {"open", "met", "failed"}), "value",
                     std::isnan(value) ? std::nullopt : std::optional(value));
    };
    const std::vector<std::string> texts = game.texts(layer);
    const PickupCount pickups = pickupsOf(layer, game);
    answerObject(
        "tick", state.tick, "ending", nameOf(game.ending.result, {"open", "won", "lost"}),
        "endTick", game.ending.tick, "deaths", play.deaths(), "score",
        puzzle ? std::optional(game.score(*puzzle, game.ending.tick)) : std::nullopt, "player",
        [&] { answerPlayer(game, setup); }, "spent", listOf(game.spent, answer<int>), "goals",
        listOf(study.goals, answerProgress), "pickupsTaken", pickups.taken, "pickupsWanted",
        pickups.wanted, "texts", listOf(texts, answer<std::string>), "lever",
        leverAtHand(layer, game, pointer), "canUndo", !play.dabs().empty());
}

void answerTake(RecordedPlay &play)
{
    const auto answerInput = [](const RecordedPlay::HeldInput &held) {
        answerObject("first", held.first, "last", held.last, "buttons", held.input.buttons.bits(),
                     "aim", held.input.aim);
    };
    const auto answerDab = [&](const RecordedPlay::Dab &dab) {
        if (const Move *move = std::get_if<Move>(&dab.action)) {
            answerObject("tick", dab.tick, "move", move->allowance, "spans",
                         [&] { answerSpans(move->spans); });
        } else if (const Paint *paint = std::get_if<Paint>(&dab.action)) {
            answerObject(
                "tick", dab.tick, "ink",
                (*play.pack().setup().materials)[paint->ink.value_or(MaterialId::Empty)].id, "mode",
                nameOf(paint->mode, {"fill", "replace"}), "spans",
                [&] { answerSpans(paint->spans); });
        }
    };
    answerObject("inputs", listOf(play.inputs(), answerInput), "dabs",
                 listOf(play.dabs(), answerDab));
}

} // namespace silt::web
