#pragma once

#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"
#include "core/cells/engine/properties/machine_properties.h"

namespace silt::cells {

/// The property tables of a level, and of the objects that make a game of it. A text with the key
/// "material" is the id of one.
struct PlayProperties : MachineProperties
{
    SILT_TEXT_CONTEXT(Tr);

    using MachineProperties::list;
    using Type = SceneObject::Type;

    static constexpr Limits anyValue{-1e12, 1e12, 10};

    template<Type... types>
    static bool isOneOf(const SceneObject &object)
    {
        return ((object.type == types) || ...);
    }

    static void list(Of<SceneObject> /*owner*/, const auto &add)
    {
        actor(add);
        triggers(add);
        actions(add);
    }

    static void actor(const auto &add)
    {
        constexpr auto isActor = isOneOf<Type::Player, Type::Creature>;
        add(&SceneObject::speed, {.key = "speed",
                                  .label = SILT_TEXT("Speed"),
                                  .limits = {0, 3, 0.05, SILT_TEXT("cells/tick")},
                                  .presence = stated,
                                  .applies = isOneOf<Type::Player, Type::Creature, Type::Fan>});
        add(&SceneObject::jump,
            {.key = "jump",
             .label = SILT_TEXT("Jumps"),
             .limits = {0, 200, 2, SILT_TEXT("cells")},
             .presence = stated,
             .applies = isOneOf<Type::Player>,
             .hint = SILT_TEXT("How high, with the button held and the usual gravity.")});
        add(&SceneObject::step, {.key = "step",
                                 .label = SILT_TEXT("Steps up"),
                                 .limits = {0, 32, 1, SILT_TEXT("cells")},
                                 .presence = stated,
                                 .applies = isActor});
        add(&SceneObject::health, {.key = "health",
                                   .label = SILT_TEXT("Health"),
                                   .limits = {0, 1e6, 10},
                                   .presence = stated,
                                   .applies = isOneOf<Type::Player, Type::Creature, Type::Pickup>,
                                   .hint = SILT_TEXT("A pickup gives this much back.")});
        add(&SceneObject::breath, {.key = "breath",
                                   .label = SILT_TEXT("Breath"),
                                   .limits = {0.1, 1e6, 1, SILT_TEXT("s")},
                                   .presence = stated,
                                   .applies = isActor,
                                   .hint = SILT_TEXT("How long it lasts without air.")});
        add(&SceneObject::harm, {.key = "harm",
                                 .label = SILT_TEXT("Harm"),
                                 .limits = {0, 1e6, 5},
                                 .presence = stated,
                                 .applies = isOneOf<Type::Creature>,
                                 .hint = SILT_TEXT("What its touch takes from the player.")});
        add(&SceneObject::range, {.key = "range",
                                  .label = SILT_TEXT("Stays near its start"),
                                  .limits = {1, 16384, 10, SILT_TEXT("cells")},
                                  .applies = isOneOf<Type::Creature>,
                                  .valueLabel = SILT_TEXT("Within"),
                                  .initial = 40});
        add(&SceneObject::tools, {.key = "tools",
                                  .label = SILT_TEXT("Tools"),
                                  .applies = isOneOf<Type::Player, Type::Pickup>});
        add(&SceneObject::sprite, {.key = "sprite",
                                   .label = SILT_TEXT("Sprite"),
                                   .applies = isOneOf<Type::Player, Type::Creature, Type::Pickup>});
    }

    static void triggers(const auto &add)
    {
        add(&SceneObject::senses, {.key = "senses",
                                   .label = SILT_TEXT("Set off by"),
                                   .presence = stated,
                                   .applies = isOneOf<Type::Zone, Type::Plate>});
        add(&SceneObject::startsOn,
            {.key = "on", .label = SILT_TEXT("Starts on"), .applies = isOneOf<Type::Lever>});
        add(&SceneObject::subject, {.key = "probe",
                                    .label = SILT_TEXT("Probe"),
                                    .presence = stated,
                                    .applies = isOneOf<Type::Probe>});
        add(&SceneObject::subject, {.key = "goal",
                                    .label = SILT_TEXT("Goal"),
                                    .presence = stated,
                                    .applies = isOneOf<Type::Goal>,
                                    .hint = SILT_TEXT("Without a name, all the goals together.")});
        add(&SceneObject::atLeast, {.key = "at_least",
                                    .label = SILT_TEXT("Has a lower limit"),
                                    .limits = anyValue,
                                    .applies = isOneOf<Type::Probe>,
                                    .valueLabel = SILT_TEXT("At least"),
                                    .initial = 100});
        add(&SceneObject::atMost, {.key = "at_most",
                                   .label = SILT_TEXT("Has an upper limit"),
                                   .limits = anyValue,
                                   .applies = isOneOf<Type::Probe>,
                                   .valueLabel = SILT_TEXT("At most")});
        add(&SceneObject::ticks, {.key = "ticks",
                                  .label = SILT_TEXT("After"),
                                  .limits = {1, SceneObject::maxTick, 10, SILT_TEXT("ticks")},
                                  .presence = stated,
                                  .applies = isOneOf<Type::Timer, Type::Delay>});
        add(&SceneObject::repeats, {.key = "repeats",
                                    .label = SILT_TEXT("Repeats"),
                                    .applies = isOneOf<Type::Timer>,
                                    .hint = SILT_TEXT("It is off and on for that long by turns.")});
        add(&SceneObject::times,
            {.key = "times",
             .label = SILT_TEXT("Times"),
             .limits = {1, 1e6, 1},
             .presence = stated,
             .applies = isOneOf<Type::Count>,
             .hint = SILT_TEXT("It stays on once its inputs have come on this often.")});
    }

    static void actions(const auto &add)
    {
        add(&SceneObject::direction, {.key = "direction",
                                      .label = SILT_TEXT("Direction"),
                                      .limits = {-360, 360, 15, "°"},
                                      .presence = stated,
                                      .applies = isOneOf<Type::Fan>});
        add(&SceneObject::returns, {.key = "returns",
                                    .label = SILT_TEXT("Runs back without a signal"),
                                    .applies = isOneOf<Type::Hinge, Type::Slider>});
        add(&SceneObject::blast, {.key = "blast",
                                  .label = SILT_TEXT("Reach"),
                                  .limits = blast,
                                  .presence = stated,
                                  .applies = isOneOf<Type::Explosion>});
        add(&SceneObject::text,
            {.key = "text",
             .label = SILT_TEXT("Text"),
             .presence = stated,
             .applies = isOneOf<Type::Text>,
             .hint = SILT_TEXT(
                 "Without a link to it, it is a sign that shows this as the player passes.")});
    }

    static void list(Of<PlayerTool> /*owner*/, const auto &add)
    {
        add(&PlayerTool::kind, {.key = "tool", .label = SILT_TEXT("Tool"), .presence = required});
        add(&PlayerTool::material,
            {.key = "material",
             .label = SILT_TEXT("Material"),
             .presence = required,
             .applies = [](const PlayerTool &tool) { return tool.kind != PlayerTool::Kind::Dig; }});
        add(&PlayerTool::amount, {.key = "amount",
                                  .label = SILT_TEXT("Runs out"),
                                  .limits = {0, PlayerTool::maxAmount, 50, SILT_TEXT("cells")},
                                  .valueLabel = SILT_TEXT("After"),
                                  .initial = 200});
    }

    static void list(Of<SpriteSheet> /*owner*/, const auto &add)
    {
        add(&SpriteSheet::colours, {.key = "colours", .presence = required});
        add(&SpriteSheet::pixels, {.key = "pixels", .presence = required});
        add(&SpriteSheet::frames, {.key = "frames",
                                   .label = SILT_TEXT("Frames in a row"),
                                   .limits = {1, SpriteSheet::maxFrames, 1},
                                   .presence = stated});
        add(&SpriteSheet::rows,
            {.key = "rows",
             .label = SILT_TEXT("Rows"),
             .limits = {1, SpriteSheet::maxRows, 1},
             .presence = stated,
             .hint = SILT_TEXT(
                 "Standing, running, jumping, swimming and climbing, as far as it has them.")});
    }

    static void list(Of<LevelSettings> /*owner*/, const auto &add)
    {
        add(&LevelSettings::title, {.key = "title", .label = SILT_TEXT("Title")});
        add(&LevelSettings::hint, {.key = "hint", .label = SILT_TEXT("Hint")});
        add(&LevelSettings::view, {.key = "view",
                                   .label = SILT_TEXT("In sight"),
                                   .limits = {32, 4096, 15, SILT_TEXT("rows")},
                                   .presence = stated,
                                   .hint = SILT_TEXT("While the camera follows the player.")});
        add(&LevelSettings::puzzle, {.key = "puzzle", .label = SILT_TEXT("Is a puzzle")});
    }

    static void list(Of<Puzzle> /*owner*/, const auto &add)
    {
        add(&Puzzle::when,
            {.key = "when", .label = SILT_TEXT("The solver acts"), .presence = stated});
        add(&Puzzle::allowances,
            {.key = "allows", .label = SILT_TEXT("Allows"), .presence = stated});
        add(&Puzzle::score, {.key = "score", .label = SILT_TEXT("Scored by"), .presence = stated});
        add(&Puzzle::par,
            {.key = "par",
             .label = SILT_TEXT("Full score within"),
             .limits = {1, SceneObject::maxTick, 60, SILT_TEXT("ticks")},
             .presence = stated,
             .applies = [](const Puzzle &puzzle) { return puzzle.score == Puzzle::Score::Time; }});
    }

    static void list(Of<Allowance> /*owner*/, const auto &add)
    {
        add(&Allowance::tool, {.key = "tool", .label = SILT_TEXT("Tool"), .presence = required});
        add(&Allowance::material, {.key = "material", .label = SILT_TEXT("Material")});
        add(&Allowance::amount, {.key = "amount",
                                 .label = SILT_TEXT("Amount"),
                                 .limits = {1, Allowance::maxAmount, 50, SILT_TEXT("cells")},
                                 .presence = required});
    }
};

} // namespace silt::cells
