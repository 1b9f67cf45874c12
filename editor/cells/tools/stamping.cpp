#include "editor/cells/tools/stamping.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_layout.h"
#include "core/cells/design/prefabs/copies.h"
#include "core/io/tr.h"
#include "editor/cells/objects/group_edits.h"

#include <set>

namespace silt::cells {
namespace {

/// Returns the objects of a clip that has been converted to the scene's materials.
ObjectLayer objectsToAdd(const PlacedClip &placed, const Document &document,
                         std::vector<PrefabPointer> &prefabs)
{
    ObjectLayer copies = adoptCopies(placed.clip, prefabs);
    if (placed.clip.home != document.serial())
        dropOuterLinks(copies);
    shiftGroup(copies, allObjectsOf(copies), placed.corner);
    for (SceneObject &copy : copies.objects)
        dropUnusableTools(copy, *placed.clip.materials);
    return copies;
}

QString textOfPlacing(const ObjectLayer &objects)
{
    if (const SceneObject &first = objects.objects.front(); first.placing && first.copy == 0)
        return Tr::tr("Place %1").arg(QString::fromStdString(first.placing->prefab));
    return Tr::tr("Paste %1")
        .arg(nameOfGroup(objects, withWholeCopies(objects, allObjectsOf(objects))));
}

void warnOfHiddenCopies(Document &document)
{
    for (const Layer &layer : document.design().layers) {
        if (layer.copied && !document.design().shows(layer))
            Q_EMIT document.announced(Tr::tr("The layer “%1” is hidden.").arg(layer.name));
    }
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
    Draft draft = document.draft();
    std::set<std::string> names;
    for (PlacedClip &each : clips) {
        each.clip = convertedTo(world.materials, each.clip);
        world.materials = each.clip.materials;
        for (const std::size_t place :
             addCopies(layer, objectsToAdd(each, document, draft.design.prefabs)))
            names.insert(layer.objects[place].name);
    }
    const SetupPointer setup = draft.design.setup = std::make_shared<CellSetup>(world);
    const std::vector<PrefabPointer> prefabs =
        prefabsUsedBy(clips.front().clip.objects, draft.design.prefabs);
    if (!hasCells) {
        const QString text = textOfPlacing(clips.front().clip.objects);
        if (prefabs.empty())
            document.changeSetup(text, setup);
        else
            document.change(text, std::move(draft));
        const ObjectLayer &result = context.objects();
        ObjectGroup added = allObjectsOf(result);
        std::erase_if(
            added, [&](std::size_t index) { return !names.contains(result.objects[index].name); });
        context.options.chooseObjects(withWholeCopies(result, added));
    } else if (document.playback().run() && prefabs.empty()) {
        const auto oneStep = document.joinSteps();
        document.changeSetup(Tr::tr("Stamp"), setup);
        context.replace(Tr::tr("Stamp"), {}, std::move(clips));
    } else if (const std::optional<QString> obstacle = obstacleToPainting(draft)) {
        Q_EMIT document.announced(*obstacle);
    } else {
        for (const auto &[clip, corner] : clips)
            draft.layer().content =
                setup->edited(draft.layer().content, CellEdit(Pasting{corner, clip.cells}));
        document.change(Tr::tr("Stamp"), std::move(draft));
    }
    if (!prefabs.empty())
        warnOfHiddenCopies(document);
}

} // namespace silt::cells
