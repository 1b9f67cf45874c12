#include "editor/cells/prefabs/prefab_edits.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/prefabs/copies.h"
#include "core/cells/design/prefabs/copy_objects.h"
#include "core/io/error.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/prefabs/prefab_dialog.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

namespace silt::cells {
namespace {

/// Makes an undo step of an edit that may add and remove layers.
void changeDesign(const CellToolContext &context, const QString &text,
                  const std::function<void(Design &)> &edit)
{
    Draft draft = context.document.draft();
    try {
        draft.rearrange(edit);
        context.document.change(text, std::move(draft));
    } catch (const Error &error) {
        Q_EMIT context.document.announced(error.message());
    }
}

bool acceptsChangesOfCopies(const CellToolContext &context)
{
    if (!chosenCopies(context).empty())
        return context.document.acceptsObjectChanges();
    Q_EMIT context.document.announced(Tr::tr("Select a copy of a prefab first."));
    return false;
}

/// A prefab keeps a type that the scene has dropped. Throws `Error`.
PrefabPointer withRevisedTypes(const PrefabPointer &prefab, std::span<const RevisedType> types)
{
    const CellSetup &setup = CellSetup::of(*prefab->design.setup);
    const ObjectLayer &objects = setup.world().settings.objects;
    std::vector<RevisedType> own;
    for (const UserType &type : objects.types) {
        const auto revised = std::ranges::find(types, type.name, &RevisedType::formerName);
        if (revised != types.end())
            own.push_back(*revised);
        else if (std::ranges::none_of(types, [&](const RevisedType &each) {
                     return isSameName(each.type.name, type.name);
                 }))
            own.push_back(RevisedType::of(type));
    }
    const ObjectLayer changed = withUserTypes(objects, own);
    if (changed == objects)
        return prefab;
    Design design = prefab->design;
    design.setup = setup.withObjects(changed);
    return makePrefab(prefab->name, design);
}

} // namespace

ObjectGroup chosenCopies(const CellToolContext &context)
{
    const ObjectLayer &layer = context.objects();
    ObjectGroup frames = withWholeCopies(layer, context.chosenObjects());
    std::erase_if(frames, [&](std::size_t index) {
        return !prefabOf(layer.objects[index], context.document.design().prefabs);
    });
    return frames;
}

std::optional<PrefabCopy> chosenCopy(const CellToolContext &context)
{
    const ObjectGroup frames = withWholeCopies(context.objects(), context.chosenObjects());
    if (frames.size() != 1)
        return std::nullopt;
    const SceneObject &frame = context.objects().objects[frames.front()];
    const PrefabPointer prefab = prefabOf(frame, context.document.design().prefabs);
    return prefab ? std::optional(PrefabCopy{frame, prefab}) : std::nullopt;
}

QMap<QString, QString> projectPrefabsOf(const Document &document)
{
    try {
        const std::optional<Project> project = projectOf(document.file().path());
        return project ? project->prefabFiles() : QMap<QString, QString>();
    } catch (const Error &) {
        return {};
    }
}

bool makePrefabOfSelection(QWidget *window, const CellToolContext &context)
{
    Document &document = context.document;
    if (!document.acceptsObjectChanges())
        return false;
    const std::optional<WantedPrefab> wanted =
        askForPrefab(window, context, projectPrefabsOf(document).keys());
    if (!wanted)
        return false;
    Draft draft = document.draft();
    std::size_t frame = 0;
    const auto work = [&, &name = wanted->name, &source = wanted->source](const Progress &) {
        const PrefabPointer prefab = makePrefab(name, prefabDesignOf(draft.design, source));
        draft.rearrange([&](Design &design) { frame = turnIntoCopy(design, source, prefab); });
    };
    if (!runJob(window, {Tr::tr("Saving…"), Tr::tr("The prefab could not be made.")}, work))
        return false;
    document.change(Tr::tr("Make Prefab %1").arg(wanted->name), std::move(draft));
    document.select({});
    context.options.setTool(ToolId::SelectObjects);
    context.options.chooseObject(frame);
    return true;
}

void importPrefab(QWidget *window, const CellToolContext &context)
{
    const std::optional<QString> path = askToOpen(window, Tr::tr("Import a Scene as a Prefab"),
                                                  Tr::tr("Silt scenes (*.silt *.json)"));
    if (!path)
        return;
    const Design &design = context.document.design();
    const QString name = nameOfNamedScene(nameOfLevel(*path) + ".silt").left(Prefab::maxNameLength);
    if ((prefabCalled(design.prefabs, name) || projectPrefabsOf(context.document).contains(name))
        && !confirm(window, Tr::tr("Replace the prefab “%1” in all its copies?").arg(name)))
        return;
    PrefabPointer prefab;
    const auto read = [&](const Progress &progress) {
        prefab = makePrefab(name, loadScene(*path, std::array{design.kind}, progress).design);
    };
    if (runJob(window, {Tr::tr("Opening…"), Tr::tr("The prefab could not be opened.")}, read))
        changeDesign(context, Tr::tr("Import Prefab %1").arg(name),
                     [&](Design &changed) { putPrefab(changed.prefabs, prefab); });
}

void deletePrefab(QWidget *window, const CellToolContext &context, const QString &name)
{
    const PrefabPointer own = prefabCalled(context.document.design().prefabs, name);
    const ObjectLayer &layer = context.objects();
    ObjectGroup frames = allObjectsOf(layer);
    std::erase_if(frames, [&](std::size_t index) {
        return !own || !prefabOf(layer.objects[index], std::array{own});
    });
    if (!frames.empty() && !context.document.acceptsObjectChanges())
        return;
    if (const QString file = projectPrefabsOf(context.document).value(name); !file.isEmpty()) {
        if (!confirm(window, Tr::tr("Delete the project's prefab “%1” for good? Other levels keep "
                                    "their copies of it.")
                                 .arg(name)))
            return;
        if (QFile doomed(file); !doomed.remove()) {
            showFailure(window, Tr::tr("The prefab could not be deleted."), doomed.errorString());
            return;
        }
    }
    if (!own)
        return;
    const bool hasCopies = !frames.empty();
    changeDesign(context, Tr::tr("Delete Prefab %1").arg(name), [&](Design &design) {
        detachCopies(design, frames);
        std::erase(design.prefabs, own);
    });
    if (hasCopies)
        Q_EMIT context.document.announced(Tr::tr("Its copies are plain cells and objects now."));
}

void changeTypes(const CellToolContext &context, const QString &text,
                 std::span<const RevisedType> types)
{
    const ObjectLayer objects = withUserTypes(context.objects(), types);
    const Design &before = context.document.design();
    std::vector<PrefabPointer> prefabs = before.prefabs;
    try {
        for (PrefabPointer &prefab : prefabs)
            prefab = withRevisedTypes(prefab, types);
    } catch (const Error &error) {
        Q_EMIT context.document.announced(error.message());
        return;
    }
    if (prefabs == before.prefabs) {
        context.changeObjects(text, objects);
        return;
    }
    Draft draft = context.document.draft();
    draft.design.setup = CellSetup::of(*before.setup).withObjects(objects);
    draft.design.prefabs = prefabs;
    context.document.changePrefabs(text, std::move(draft), std::move(prefabs));
}

void detachChosenCopies(const CellToolContext &context)
{
    if (!acceptsChangesOfCopies(context))
        return;
    const ObjectGroup frames = chosenCopies(context);
    changeDesign(context, Tr::tr("Detach %1").arg(nameOfGroup(context.objects(), frames)),
                 [&](Design &design) { detachCopies(design, frames); });
}

void revertChosenCopies(const CellToolContext &context)
{
    if (!acceptsChangesOfCopies(context))
        return;
    const ObjectGroup frames = chosenCopies(context);
    changeChosen(context, Tr::tr("Revert %1"), [&](ObjectLayer &layer, const ObjectGroup &) {
        for (const std::size_t index : frames) {
            const SceneObject &frame = context.objects().objects[index];
            revertCopy(layer, {frame, prefabOf(frame, context.document.design().prefabs)});
        }
    });
}

} // namespace silt::cells
