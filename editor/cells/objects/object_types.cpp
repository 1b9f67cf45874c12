#include "editor/cells/objects/object_types.h"

#include "core/io/tr.h"
#include "editor/widgets/swatch.h"

namespace silt::cells {
namespace {

TypeGroup groupOfCharacters()
{
    using enum SceneObject::Type;
    return {Tr::tr("Characters and items"),
            {{Player, Tr::tr("Player"),
              Tr::tr("Runs, jumps and swims; its signal is on while it is dead")},
             {Creature, Tr::tr("Creature"),
              Tr::tr("Patrols and hurts the player; its signal comes on when it dies")},
             {Ladder, Tr::tr("Ladder"), Tr::tr("The player climbs it")},
             {Checkpoint, Tr::tr("Checkpoint"),
              Tr::tr("Once it is touched, the player comes back here")},
             {Pickup, Tr::tr("Pickup"),
              Tr::tr("Gives health or tools; its signal comes on when it is taken")},
             {Exit, Tr::tr("Exit"),
              Tr::tr("Wins the level when the player enters; a link unlocks it")}}};
}

TypeGroup groupOfTriggers()
{
    using enum SceneObject::Type;
    return {
        Tr::tr("Triggers"),
        {{Zone, Tr::tr("Zone"), Tr::tr("On while the player, a creature or a body is inside")},
         {Lever, Tr::tr("Lever"), Tr::tr("The player switches it on and off")},
         {Plate, Tr::tr("Pressure plate"), Tr::tr("On while something rests on it")},
         {Contact, Tr::tr("Contact"), Tr::tr("On when a spark reaches its cells")},
         {Timer, Tr::tr("Timer"), Tr::tr("Comes on after a time, once or again and again")},
         {Probe, Tr::tr("Probe trigger"), Tr::tr("On while the value of a probe is within limits")},
         {Goal, Tr::tr("Goal trigger"), Tr::tr("On when a goal is met")}}};
}

TypeGroup groupOfLogic()
{
    using enum SceneObject::Type;
    return {
        Tr::tr("Logic"),
        {{And, Tr::tr("AND"), Tr::tr("On while all its inputs are on")},
         {Or, Tr::tr("OR"), Tr::tr("On while any of its inputs is on")},
         {Not, Tr::tr("NOT"), Tr::tr("On while none of its inputs is on")},
         {Delay, Tr::tr("Delay"), Tr::tr("Passes its input on after a time")},
         {Count, Tr::tr("Counter"), Tr::tr("Comes on once its inputs have come on often enough")}}};
}

TypeGroup groupOfActions()
{
    using enum SceneObject::Type;
    return {Tr::tr("Actions"),
            {{Fan, Tr::tr("Fan"), Tr::tr("Blows air; a link switches it")},
             {Spark, Tr::tr("Sparker"), Tr::tr("Sends a spark into the conductors in its box")},
             {Explosion, Tr::tr("Explosion"), Tr::tr("Goes off when its input comes on")},
             {Text, Tr::tr("Message"), Tr::tr("Shows a line of text; without a link it is a sign")},
             {Win, Tr::tr("Win"), Tr::tr("Wins the level when its input comes on")},
             {Lose, Tr::tr("Lose"), Tr::tr("Loses the level when its input comes on")}}};
}

TypeGroup groupOfPuzzles()
{
    using enum SceneObject::Type;
    return {Tr::tr("Puzzles"),
            {{Region, Tr::tr("Puzzle region"), Tr::tr("Where the solver of a puzzle may act")}}};
}

} // namespace

std::vector<TypeGroup> placedTypes()
{
    return {groupOfCharacters(), groupOfTriggers(), groupOfLogic(), groupOfActions(),
            groupOfPuzzles()};
}

std::optional<PlacedType> placedTypeOf(SceneObject::Type type)
{
    // The marks ask in every frame, and the language does not change while the studio runs.
    static const std::vector<TypeGroup> groups = placedTypes();
    for (const TypeGroup &group : groups) {
        if (const auto found = std::ranges::find(group.types, type, &PlacedType::type);
            found != group.types.end())
            return *found;
    }
    return std::nullopt;
}

bool isPlaced(const SceneObject &object)
{
    return placedTypeOf(object.type) || !object.userType.empty();
}

QString typeNameOf(SceneObject::Type type)
{
    using enum SceneObject::Type;
    switch (type) {
    case Emitter:
        return Tr::tr("Emitter");
    case Gate:
        return Tr::tr("Gate");
    case Marker:
        return Tr::tr("Marker");
    case Lamp:
        return Tr::tr("Lamp");
    case Path:
        return Tr::tr("Path");
    case Polygon:
        return Tr::tr("Polygon");
    case Hinge:
        return Tr::tr("Hinge");
    case Rope:
        return Tr::tr("Rope");
    case Spring:
        return Tr::tr("Spring");
    case Slider:
        return Tr::tr("Slider");
    default:
        return placedTypeOf(type).value_or(PlacedType()).name;
    }
}

QColor markColourOf(SceneObject::Type type)
{
    using enum SceneObject::Type;
    if (type == Emitter || type == Region)
        return {110, 230, 170};
    if (type == Lamp)
        return {255, 240, 150};
    if (type >= Player && type <= Exit)
        return {235, 240, 245};
    if (type >= Zone && type <= Goal)
        return {110, 205, 255};
    if (type >= And && type <= Count)
        return {190, 170, 255};
    return type == Marker || type == Path || type == Polygon ? QColor(240, 140, 240)
                                                             : QColor(255, 190, 90);
}

QString typeNameOf(const SceneObject &object)
{
    if (object.placing)
        return Tr::tr("Prefab %1").arg(QString::fromStdString(object.placing->prefab).simplified());
    return object.userType.empty() ? typeNameOf(object.type)
                                   : QString::fromStdString(object.userType).simplified();
}

QColor markColourOf(const SceneObject &object, const ObjectLayer &layer)
{
    if (object.placing)
        return {90, 225, 215};
    const UserType *own = object.userType.empty() ? nullptr : layer.userType(object.userType);
    return own ? toQColor(own->colour) : markColourOf(object.type);
}

bool isChip(SceneObject::Type type)
{
    using enum SceneObject::Type;
    return (type >= Timer && type <= Count) || type == Win || type == Lose;
}

} // namespace silt::cells
