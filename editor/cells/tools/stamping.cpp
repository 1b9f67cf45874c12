#include "editor/cells/tools/stamping.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_layout.h"
#include "core/io/tr.h"

#include <set>

namespace silt::cells {
namespace {

/// Returns the objects of a clip that has been converted to the scene's materials.
ObjectLayer objectsToAdd(const PlacedClip &placed, const Document &document)
{
    ObjectLayer copies = placed.clip.objects;
    if (placed.clip.home != document.serial())
        dropOuterLinks(copies);
    shiftGroup(copies, allObjectsOf(copies), placed.corner);
    // Here the same id may mean a fixed solid, and a scene in which that is thrown would not open.
    const MaterialTable &materials = *placed.clip.materials;
    for (SceneObject &copy : copies.objects) {
        std::erase_if(copy.tools, [&](const PlayerTool &tool) {
            const std::optional<MaterialId> id = materials.find(tool.material);
            return tool.kind != PlayerTool::Kind::Dig
                   && (!id || materials[*id].phase == Phase::Fixed);
        });
    }
    return copies;
}

} // namespace

void putDown(const CellToolContext &context, std::vector<PlacedClip> clips)
{
    Document &document = context.document;
    if (clips.front().clip.objects.objects.empty()) {
        context.replace(Tr::tr("Stamp"), {}, std::move(clips));
        return;
    }
    const bool hasCells = clips.front().clip.hasCells();
    if (!document.acceptsObjectChanges() || (hasCells && !document.acceptsPaint()))
        return;
    WorldSetup world = context.setup();
    ObjectLayer &layer = world.settings.objects;
    std::set<std::string> names;
    for (PlacedClip &each : clips) {
        each.clip = convertedTo(world.materials, each.clip);
        world.materials = each.clip.materials;
        for (const std::size_t place : addCopies(layer, objectsToAdd(each, document)))
            names.insert(layer.objects[place].name);
    }
    const SetupPointer setup = std::make_shared<CellSetup>(world);
    if (!hasCells) {
        ObjectGroup added = allObjectsOf(layer);
        std::erase_if(
            added, [&](std::size_t index) { return !names.contains(layer.objects[index].name); });
        document.changeSetup(Tr::tr("Paste Objects"), setup);
        context.options.chooseObjects(added);
    } else if (document.playback().run()) {
        document.changeSetup(Tr::tr("Paste Objects"), setup);
        context.replace(Tr::tr("Stamp"), {}, std::move(clips));
    } else {
        Draft draft = document.draft();
        draft.design.setup = setup;
        for (const auto &[clip, corner] : clips)
            draft.layer().content =
                setup->edited(draft.layer().content, CellEdit(Pasting{corner, clip.cells}));
        document.change(Tr::tr("Stamp"), std::move(draft));
    }
}

} // namespace silt::cells
