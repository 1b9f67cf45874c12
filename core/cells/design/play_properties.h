#pragma once

#include "core/cells/design/part_properties.h"
#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"

namespace silt::cells {

EnumChoices<PlayerTool::Kind> choicesOf(PlayerTool::Kind value);
EnumChoices<SceneObject::Senses> choicesOf(SceneObject::Senses value);
EnumChoices<Allowance::Tool> choicesOf(Allowance::Tool value);
EnumChoices<Puzzle::When> choicesOf(Puzzle::When value);
EnumChoices<Puzzle::Score> choicesOf(Puzzle::Score value);

/// The property tables of a level, and of the objects that make a game of it. A text with the key
/// "material" is the id of one.
struct PlayProperties : PartProperties
{
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    using PartProperties::list;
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
                                  .label = QT_TR_NOOP("Speed"),
                                  .limits = {0, 3, 0.05, QT_TR_NOOP("cells/tick")},
                                  .presence = stated,
                                  .applies = isOneOf<Type::Player, Type::Creature, Type::Fan>});
        add(&SceneObject::jump,
            {.key = "jump",
             .label = QT_TR_NOOP("Jumps"),
             .limits = {0, 200, 2, QT_TR_NOOP("cells")},
             .presence = stated,
             .applies = isOneOf<Type::Player>,
             .hint = QT_TR_NOOP("How high, with the button held and the usual gravity.")});
        add(&SceneObject::step, {.key = "step",
                                 .label = QT_TR_NOOP("Steps up"),
                                 .limits = {0, 32, 1, QT_TR_NOOP("cells")},
                                 .presence = stated,
                                 .applies = isActor});
        add(&SceneObject::health, {.key = "health",
                                   .label = QT_TR_NOOP("Health"),
                                   .limits = {0, 1e6, 10},
                                   .presence = stated,
                                   .applies = isOneOf<Type::Player, Type::Creature, Type::Pickup>,
                                   .hint = QT_TR_NOOP("A pickup gives this much back.")});
        add(&SceneObject::breath, {.key = "breath",
                                   .label = QT_TR_NOOP("Breath"),
                                   .limits = {0.1, 1e6, 1, QT_TR_NOOP("s")},
                                   .presence = stated,
                                   .applies = isActor,
                                   .hint = QT_TR_NOOP("How long it lasts without air.")});
        add(&SceneObject::harm, {.key = "harm",
                                 .label = QT_TR_NOOP("Harm"),
                                 .limits = {0, 1e6, 5},
                                 .presence = stated,
                                 .applies = isOneOf<Type::Creature>,
                                 .hint = QT_TR_NOOP("What its touch takes from the player.")});
        add(&SceneObject::range, {.key = "range",
                                  .label = QT_TR_NOOP("Stays near its start"),
                                  .limits = {1, 16384, 10, QT_TR_NOOP("cells")},
                                  .applies = isOneOf<Type::Creature>,
                                  .valueLabel = QT_TR_NOOP("Within"),
                                  .initial = 40});
        add(&SceneObject::tools, {.key = "tools",
                                  .label = QT_TR_NOOP("Tools"),
                                  .applies = isOneOf<Type::Player, Type::Pickup>});
        add(&SceneObject::sprite, {.key = "sprite",
                                   .label = QT_TR_NOOP("Sprite"),
                                   .applies = isOneOf<Type::Player, Type::Creature, Type::Pickup>});
    }

    static void triggers(const auto &add)
    {
        add(&SceneObject::senses, {.key = "senses",
                                   .label = QT_TR_NOOP("Set off by"),
                                   .presence = stated,
                                   .applies = isOneOf<Type::Zone, Type::Plate>});
        add(&SceneObject::startsOn,
            {.key = "on", .label = QT_TR_NOOP("Starts on"), .applies = isOneOf<Type::Lever>});
        add(&SceneObject::subject, {.key = "probe",
                                    .label = QT_TR_NOOP("Probe"),
                                    .presence = stated,
                                    .applies = isOneOf<Type::Probe>});
        add(&SceneObject::subject, {.key = "goal",
                                    .label = QT_TR_NOOP("Goal"),
                                    .presence = stated,
                                    .applies = isOneOf<Type::Goal>,
                                    .hint = QT_TR_NOOP("Without a name, all the goals together.")});
        add(&SceneObject::atLeast, {.key = "at_least",
                                    .label = QT_TR_NOOP("Has a lower limit"),
                                    .limits = anyValue,
                                    .applies = isOneOf<Type::Probe>,
                                    .valueLabel = QT_TR_NOOP("At least"),
                                    .initial = 100});
        add(&SceneObject::atMost, {.key = "at_most",
                                   .label = QT_TR_NOOP("Has an upper limit"),
                                   .limits = anyValue,
                                   .applies = isOneOf<Type::Probe>,
                                   .valueLabel = QT_TR_NOOP("At most")});
        add(&SceneObject::ticks, {.key = "ticks",
                                  .label = QT_TR_NOOP("After"),
                                  .limits = {1, SceneObject::maxTick, 10, QT_TR_NOOP("ticks")},
                                  .presence = stated,
                                  .applies = isOneOf<Type::Timer, Type::Delay>});
        add(&SceneObject::repeats,
            {.key = "repeats",
             .label = QT_TR_NOOP("Repeats"),
             .applies = isOneOf<Type::Timer>,
             .hint = QT_TR_NOOP("It is off and on for that long by turns.")});
        add(&SceneObject::times,
            {.key = "times",
             .label = QT_TR_NOOP("Times"),
             .limits = {1, 1e6, 1},
             .presence = stated,
             .applies = isOneOf<Type::Count>,
             .hint = QT_TR_NOOP("It stays on once its inputs have come on this often.")});
    }

    static void actions(const auto &add)
    {
        add(&SceneObject::direction, {.key = "direction",
                                      .label = QT_TR_NOOP("Direction"),
                                      .limits = {-360, 360, 15, "°"},
                                      .presence = stated,
                                      .applies = isOneOf<Type::Fan>});
        add(&SceneObject::returns, {.key = "returns",
                                    .label = QT_TR_NOOP("Runs back without a signal"),
                                    .applies = isOneOf<Type::Hinge, Type::Slider>});
        add(&SceneObject::blast, {.key = "blast",
                                  .label = QT_TR_NOOP("Reach"),
                                  .limits = blast,
                                  .presence = stated,
                                  .applies = isOneOf<Type::Explosion>});
        add(&SceneObject::text,
            {.key = "text",
             .label = QT_TR_NOOP("Text"),
             .presence = stated,
             .applies = isOneOf<Type::Text>,
             .hint = QT_TR_NOOP(
                 "Without a link to it, it is a sign that shows this as the player passes.")});
    }

    static void list(Of<PlayerTool> /*owner*/, const auto &add)
    {
        add(&PlayerTool::kind, {.key = "tool", .label = QT_TR_NOOP("Tool"), .presence = required});
        add(&PlayerTool::material,
            {.key = "material",
             .label = QT_TR_NOOP("Material"),
             .presence = required,
             .applies = [](const PlayerTool &tool) { return tool.kind != PlayerTool::Kind::Dig; }});
        add(&PlayerTool::amount, {.key = "amount",
                                  .label = QT_TR_NOOP("Runs out"),
                                  .limits = {0, PlayerTool::maxAmount, 50, QT_TR_NOOP("cells")},
                                  .valueLabel = QT_TR_NOOP("After"),
                                  .initial = 200});
    }

    static void list(Of<SpriteSheet> /*owner*/, const auto &add)
    {
        add(&SpriteSheet::colours, {.key = "colours", .presence = required});
        add(&SpriteSheet::pixels, {.key = "pixels", .presence = required});
        add(&SpriteSheet::frames, {.key = "frames",
                                   .label = QT_TR_NOOP("Frames in a row"),
                                   .limits = {1, SpriteSheet::maxFrames, 1},
                                   .presence = stated});
        add(&SpriteSheet::rows,
            {.key = "rows",
             .label = QT_TR_NOOP("Rows"),
             .limits = {1, SpriteSheet::maxRows, 1},
             .presence = stated,
             .hint = QT_TR_NOOP(
                 "Standing, running, jumping, swimming and climbing, as far as it has them.")});
    }

    static void list(Of<LevelSettings> /*owner*/, const auto &add)
    {
        add(&LevelSettings::title, {.key = "title", .label = QT_TR_NOOP("Title")});
        add(&LevelSettings::hint, {.key = "hint", .label = QT_TR_NOOP("Hint")});
        add(&LevelSettings::view, {.key = "view",
                                   .label = QT_TR_NOOP("In sight"),
                                   .limits = {32, 4096, 15, QT_TR_NOOP("rows")},
                                   .presence = stated,
                                   .hint = QT_TR_NOOP("While the camera follows the player.")});
        add(&LevelSettings::puzzle, {.key = "puzzle", .label = QT_TR_NOOP("Is a puzzle")});
    }

    static void list(Of<Puzzle> /*owner*/, const auto &add)
    {
        add(&Puzzle::when,
            {.key = "when", .label = QT_TR_NOOP("The solver acts"), .presence = stated});
        add(&Puzzle::allowances,
            {.key = "allows", .label = QT_TR_NOOP("Allows"), .presence = stated});
        add(&Puzzle::score, {.key = "score", .label = QT_TR_NOOP("Scored by"), .presence = stated});
        add(&Puzzle::par,
            {.key = "par",
             .label = QT_TR_NOOP("Full score within"),
             .limits = {1, SceneObject::maxTick, 60, QT_TR_NOOP("ticks")},
             .presence = stated,
             .applies = [](const Puzzle &puzzle) { return puzzle.score == Puzzle::Score::Time; }});
    }

    static void list(Of<Allowance> /*owner*/, const auto &add)
    {
        add(&Allowance::tool, {.key = "tool", .label = QT_TR_NOOP("Tool"), .presence = required});
        add(&Allowance::material, {.key = "material", .label = QT_TR_NOOP("Material")});
        add(&Allowance::amount, {.key = "amount",
                                 .label = QT_TR_NOOP("Amount"),
                                 .limits = {1, Allowance::maxAmount, 50, QT_TR_NOOP("cells")},
                                 .presence = required});
    }
};

} // namespace silt::cells
