#include "core/cells/engine/play/play_numbers.h"

#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/state/number_archive.h"

namespace silt::cells {
namespace {

constexpr double largestCount = 2e9;

// The order of the numbers is part of the file format.

void transferActor(auto &archive, auto &actor)
{
    archive.number(actor.object, 0, SceneObject::maxPerScene);
    transfer(archive, actor.corner, 4 * maxSide);
    transfer(archive, actor.remainder, 1);
    transfer(archive, actor.velocity, tuning::maxActorSpeed);
    archive.number(actor.carried, -tuning::maxActorSpeed, tuning::maxActorSpeed);
    archive.number(actor.facing, -1, 1);
    archive.number(actor.stance, 0, SpriteSheet::maxRows - 1);
    for (auto *amount : {&actor.health, &actor.breath, &actor.climb, &actor.stride})
        archive.number(*amount, 0, largestCount);
    for (auto *ticks : {&actor.airTicks, &actor.jumpTicks, &actor.hurtTicks, &actor.deadTicks})
        archive.number(*ticks, 0, tuning::longestActorCount);
    archive.number(actor.isRising, 0, 1);
}

void transferButtons(NumberWriter &archive, const Buttons &buttons)
{
    archive.number(buttons.bits(), 0, UINT8_MAX);
}

void transferButtons(NumberReader &archive, Buttons &buttons)
{
    std::uint8_t bits = 0;
    archive.number(bits, 0, UINT8_MAX);
    buttons = Buttons::ofBits(bits);
}

void transferPlay(auto &archive, auto &play)
{
    const auto count = [&](auto &value) { archive.number(value, 0, largestCount); };
    archive.list(play.outputs, SceneObject::maxPerScene, [&](auto &signal) {
        archive.number(signal.isOn, 0, 1);
        archive.number(signal.hasRisen, 0, 1);
        count(signal.count);
        archive.list(signal.pending, Signal::maxPending, count);
    });
    archive.list(play.actors, SceneObject::maxPerScene,
                 [&](auto &actor) { transferActor(archive, actor); });
    transferButtons(archive, play.input.buttons);
    if (archive.optional(play.input.aim))
        transfer(archive, *play.input.aim, 4 * maxSide);
    transferButtons(archive, play.lastButtons);
    archive.list(play.tools, PlayerTool::maxCount, [&](auto &tool) {
        archive.number(tool.kind, 0, static_cast<int>(PlayerTool::Kind::Spray));
        archive.number(tool.material, 0, materialIdCount - 1);
        if (archive.optional(tool.left))
            archive.number(*tool.left, 0, PlayerTool::maxAmount);
    });
    archive.number(play.chosenTool, 0, std::max(static_cast<int>(play.tools.size()) - 1, 0));
    count(play.toolTicks);
    if (archive.optional(play.checkpoint))
        count(*play.checkpoint);
    count(play.deaths);
    archive.list(play.spent, Allowance::maxCount, count);
    transferJudged(archive, play);
    archive.number(play.ending.result, 0, static_cast<int>(Ending::Result::Lost));
    archive.number(play.ending.tick, 0, static_cast<double>(lastTick));
    archive.number(play.ending.isAssisted, 0, 1);
}

bool fitsSetup(const PlayState &play, const WorldSetup &setup)
{
    const std::optional<PlayState> start = startPlay(setup);
    return start && play.outputs.size() == start->outputs.size()
           && play.spent.size() == start->spent.size()
           && std::ranges::equal(play.actors, start->actors, {}, &Actor::object, &Actor::object)
           && std::ranges::count(play.actors, 0, &Actor::facing) == 0
           && (!play.checkpoint || *play.checkpoint < std::ssize(play.outputs))
           && std::ranges::all_of(play.tools, [&](const HeldTool &tool) {
                  return setup.materials->contains(tool.material);
              });
}

} // namespace

std::vector<double> numbersOf(const PlayState &play)
{
    NumberWriter writer;
    transferPlay(writer, play);
    return std::move(writer.numbers);
}

std::optional<PlayState> playFrom(std::span<const double> numbers, const WorldSetup &setup)
{
    PlayState play;
    NumberReader reader{numbers};
    transferPlay(reader, play);
    return reader.isSound && reader.numbers.empty() && fitsSetup(play, setup)
               ? std::optional(std::move(play))
               : std::nullopt;
}

} // namespace silt::cells
