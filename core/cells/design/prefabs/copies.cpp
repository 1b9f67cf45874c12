#include "core/cells/design/prefabs/copies.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/prefabs/copy_layers.h"
#include "core/cells/design/prefabs/copy_objects.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

const ObjectLayer &objectLayerOf(const Design &design)
{
    return CellSetup::of(*design.setup).world().settings.objects;
}

void setWorld(Design &design, WorldSetup world)
{
    const WorldSetup &old = CellSetup::of(*design.setup).world();
    if (world.materials != old.materials || world.settings != old.settings)
        design.setup = std::make_shared<CellSetup>(std::move(world));
}

void untie(ObjectLayer &layer, int copy)
{
    std::erase_if(layer.objects,
                  [=](const SceneObject &object) { return object.placing && object.copy == copy; });
    untieLoneMembers(layer);
}

/// A frame cannot be resized. It keeps its corner, or its middle if the corner has moved too.
void fitFrame(SceneObject &frame, const PrefabPointer &prefab, Point formerCorner)
{
    const Size size = PrefabCopy{frame, prefab}.size();
    if (frame.box.corner != formerCorner)
        frame.box.corner = nearestStorable(frame.box.centre() - Box{{}, size}.centre());
    frame.box.size = size;
}

void updateCopy(ObjectLayer &layer, int number, const PrefabPointer &prefab, const Design &before)
{
    SceneObject &frame = layer.objects[frameOf(layer, number).value()];
    const ObjectLayer &earlier = objectLayerOf(before);
    const std::optional<std::size_t> place = frameOf(earlier, number);
    const SceneObject former = place ? earlier.objects[*place] : frame;
    PrefabPointer version = place ? prefabOf(former, before.prefabs) : nullptr;
    version = version ? version : prefab;
    fitFrame(frame, version, former.box.corner);
    const PrefabCopy copy{frame, version};
    if (place && (frame.box.corner != former.box.corner || frame.placing != former.placing))
        moveCopy(layer, earlier, {former, version}, copy);
    if (version != prefab)
        renewCopy(layer, copy, prefab);
}

void provideMaterialsOfMembers(WorldSetup &world, std::span<const PrefabPointer> prefabs)
{
    ObjectLayer &layer = world.settings.objects;
    for (SceneObject &member : layer.objects) {
        if (member.copy == 0)
            continue;
        if (lacksMaterialOf(member, *world.materials)) {
            const PrefabPointer prefab =
                prefabOf(layer.objects[frameOf(layer, member.copy).value()], prefabs);
            world.materials =
                withMissingOf(*world.materials, CellSetup::of(*prefab->design.setup).materials());
        }
        dropUnusableTools(member, *world.materials);
    }
}

} // namespace

void updateCopies(Design &design, const Design &before)
{
    const auto isFrame = [](const SceneObject &object) { return object.placing.has_value(); };
    if (std::ranges::none_of(objectLayerOf(design).objects, isFrame)
        && std::ranges::none_of(design.layers,
                                [](const Layer &layer) { return layer.copied.has_value(); }))
        return;
    WorldSetup world = CellSetup::of(*design.setup).world();
    ObjectLayer &layer = world.settings.objects;
    std::vector<SceneObject> frames;
    std::ranges::copy_if(layer.objects, std::back_inserter(frames), isFrame);
    for (SceneObject &frame : frames) {
        const PrefabPointer prefab = prefabOf(frame, design.prefabs);
        const bool isNew = frame.copy == 0;
        if (isNew) {
            SceneObject &own = layer.objects[frameOf(layer, 0).value()];
            own.copy = unusedCopyNumber(layer);
            if (prefab)
                fitFrame(own, prefab, own.box.corner);
            frame = own;
        }
        if (!prefab) {
            keepCopiedCells(design, frame.box);
            untie(layer, frame.copy);
        } else if (isNew) {
            fillCopy(layer, {frame, prefab});
        } else {
            updateCopy(layer, frame.copy, prefab, before);
        }
    }
    untieLoneMembers(layer);
    provideMaterialsOfMembers(world, design.prefabs);
    setWorld(design, world);
    updateCopiedLayers(design, before, world.materials);
    setWorld(design, std::move(world));
}

void detachCopies(Design &design, const ObjectGroup &group)
{
    const Design before = design;
    WorldSetup world = CellSetup::of(*design.setup).world();
    for (const std::size_t index : group) {
        const SceneObject &frame = objectLayerOf(before).objects[index];
        if (const PrefabPointer prefab = prefabOf(frame, design.prefabs);
            prefab && frame.copy != 0) {
            addPlainCells(design, {frame, prefab}, world.materials);
            untie(world.settings.objects, frame.copy);
        }
    }
    setWorld(design, std::move(world));
    updateCopies(design, before);
}

ObjectLayer adoptCopies(const Clip &clip, std::vector<PrefabPointer> &prefabs)
{
    ObjectLayer objects = clip.objects;
    for (const SceneObject &frame : clip.objects.objects) {
        const PrefabPointer brought = prefabOf(frame, clip.prefabs);
        if (!brought)
            continue;
        if (PrefabCopy{frame, brought}.size() != frame.box.size)
            throw Error(Tr::tr("A copy of a prefab cannot be scaled. Detach it first."));
        const PrefabPointer own = prefabOf(frame, prefabs);
        if (!own)
            putPrefab(prefabs, brought);
        else if (frame.copy != 0 && own->file != brought->file)
            renewCopy(objects, {frame, brought}, own);
    }
    return objects;
}

Box PrefabSource::box(const Design &design) const
{
    return (layers.empty() ? Box() : region.bounds()) | extentOf(objectLayerOf(design), objects);
}

Design prefabDesignOf(const Design &design, const PrefabSource &source)
{
    const WorldSetup &scene = CellSetup::of(*design.setup).world();
    const Box box = source.box(design);
    WorldSetup world{box.size, scene.materials};
    world.settings.objects = copiesFrom(box.corner, scene.settings.objects, source.objects);
    dropOuterLinks(world.settings.objects);
    Design prefab{.kind = design.kind, .setup = std::make_shared<CellSetup>(std::move(world))};
    prefab.scenery.tints = design.scenery.tints;
    prefab.origin = Point();
    for (const int index : source.layers) {
        const Layer &layer = design.layers[index];
        const Pasting cells{source.region.bounds().corner - box.corner,
                            clipOf(CellLayer::of(*layer.content), scene, source.region).cells};
        prefab.layers.push_back(
            {.name = layer.name,
             .content = prefab.setup->edited(prefab.setup->emptyLayer(), CellEdit(cells)),
             .isLoose = layer.isLoose,
             .backdrop = layer.backdrop});
    }
    if (prefab.layers.empty())
        prefab.layers.push_back({Tr::tr("Layer %1").arg(1), prefab.setup->emptyLayer()});
    return prefab;
}

std::size_t turnIntoCopy(Design &design, const PrefabSource &source, const PrefabPointer &prefab)
{
    const Design before = design;
    putPrefab(design.prefabs, prefab);
    for (const int index : source.layers) {
        ContentPointer &content = design.layers[index].content;
        content = design.setup->edited(content, CellEdit(Paint{source.region.spans()}));
    }
    ObjectLayer layer = objectLayerOf(design);
    ObjectLayer frames = clipOf(prefab).objects;
    frames.objects.front().box = source.box(before);
    const std::size_t frame = addCopies(layer, std::move(frames)).front();
    layer.objects[frame].copy = unusedCopyNumber(layer);
    const ObjectLayer models = objectsOf(*prefab);
    for (std::size_t index = 0; index < source.objects.size(); ++index) {
        SceneObject &member = layer.objects[source.objects[index]];
        member.copy = layer.objects[frame].copy;
        member.source = models.objects[index].source;
    }
    design.setup = CellSetup::of(*design.setup).withObjects(std::move(layer));
    updateCopies(design, before);
    return frame;
}

} // namespace silt::cells
