#include "core/cells/design/prefabs/prefab_parts.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_layout.h"
#include "core/io/naming.h"

namespace silt::cells {
namespace {

Turn reverseOf(Turn turn)
{
    if (turn == Turn::Clockwise || turn == Turn::Anticlockwise)
        return turn == Turn::Clockwise ? Turn::Anticlockwise : Turn::Clockwise;
    return turn;
}

/// Turns the objects with the box at the origin that they lie in, and returns its new size.
Size turnAtOrigin(ObjectLayer &objects, Size size, Turn turn)
{
    const Size after = ClipTransform{turn}.sizeFor(size);
    turnGroup(objects, allObjectsOf(objects), turn, {{}, size}, {{}, after});
    return after;
}

} // namespace

std::vector<Turn> PrefabCopy::turns() const
{
    constexpr std::array quarters{Turn::None, Turn::Clockwise, Turn::Half, Turn::Anticlockwise};
    const SceneObject::Placing &placing = frame.placing.value();
    const Turn turn = quarters[placing.quarterTurns];
    if (!placing.isFlipped)
        return {turn};
    return turn == Turn::Half ? std::vector{Turn::FlipDown} : std::vector{Turn::FlipAcross, turn};
}

Size PrefabCopy::size() const
{
    return ClipTransform{turns().back()}.sizeFor(prefab->design.setup->size());
}

void PrefabCopy::carryIn(ObjectLayer &objects) const
{
    Size room = prefab->design.setup->size();
    for (const Turn turn : turns())
        room = turnAtOrigin(objects, room, turn);
    shiftGroup(objects, allObjectsOf(objects), frame.box.corner);
}

void PrefabCopy::carryOut(ObjectLayer &objects) const
{
    shiftGroup(objects, allObjectsOf(objects), Point{} - frame.box.corner);
    Size room = size();
    const std::vector<Turn> all = turns();
    for (auto turn = all.rbegin(); turn != all.rend(); ++turn)
        room = turnAtOrigin(objects, room, reverseOf(*turn));
}

PrefabPointer prefabOf(const SceneObject &frame, std::span<const PrefabPointer> prefabs)
{
    return frame.placing ? prefabCalled(prefabs, QString::fromStdString(frame.placing->prefab))
                         : nullptr;
}

std::vector<PrefabPointer> prefabsUsedBy(const ObjectLayer &layer,
                                         std::span<const PrefabPointer> prefabs)
{
    std::vector<PrefabPointer> used;
    for (const SceneObject &object : layer.objects) {
        if (PrefabPointer prefab = prefabOf(object, prefabs))
            putPrefab(used, std::move(prefab));
    }
    return used;
}

ObjectLayer objectsOf(const Prefab &prefab)
{
    const ObjectLayer &all = CellSetup::of(*prefab.design.setup).world().settings.objects;
    ObjectGroup group = allObjectsOf(all);
    std::erase_if(group,
                  [&](std::size_t index) { return !all.isVisible || all.objects[index].placing; });
    ObjectLayer objects;
    addCopies(objects, copyOf(all, group));
    for (SceneObject &object : objects.objects)
        object.source = object.name;
    return objects;
}

CopiedLayer::Role roleOf(const Layer &layer)
{
    using enum CopiedLayer::Role;
    if (layer.backdrop)
        return layer.backdrop->side == Backdrop::Side::Behind ? Behind : InFront;
    return layer.isLoose ? Loose : CopiedLayer::Role::Fixed;
}

std::vector<PrefabPart> partsOf(const Prefab &prefab)
{
    std::vector<PrefabPart> parts;
    const auto isTaken = [&](const QString &name) {
        return std::ranges::any_of(
            parts, [&](const PrefabPart &part) { return part.target.name == name; });
    };
    for (const Layer &layer : prefab.design.layers) {
        if (prefab.design.shows(layer) && !layer.isReference
            && CellLayer::of(*layer.content).hasCells())
            parts.push_back({{unusedName(layer.name, isTaken), roleOf(layer)}, layer});
    }
    return parts;
}

std::shared_ptr<const CellLayer> cellsOf(const PrefabPart &part, const PrefabCopy &copy,
                                         MaterialsPointer &materials)
{
    // Turning comes last, as the scene's material of an id may point another way.
    Clip clip =
        convertedTo(materials, {std::static_pointer_cast<const CellLayer>(part.layer.content),
                                CellSetup::of(*copy.prefab->design.setup).world().materials});
    for (const Turn turn : copy.turns()) {
        if (turn != Turn::None)
            clip = ClipTransform{turn}.of(clip);
    }
    materials = clip.materials;
    return clip.cells;
}

Clip clipOf(const PrefabPointer &prefab)
{
    const WorldSetup &world = CellSetup::of(*prefab->design.setup).world();
    SceneObject frame{.name = prefab->name.toStdString(), .box = {{}, world.size}};
    frame.placing = {frame.name};
    frame.name += " 1";
    return {.cells = std::make_shared<const CellLayer>(world.size),
            .materials = world.materials,
            .objects = {{frame}},
            .prefabs = {prefab}};
}

} // namespace silt::cells
