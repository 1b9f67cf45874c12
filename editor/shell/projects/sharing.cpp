#include "editor/shell/projects/sharing.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "editor/widgets/messages.h"

namespace silt {
namespace {

QString textOfTaking()
{
    return Sharing::tr("Take the Project's Changes");
}

/// Returns whether the project's file has changed.
bool shareChanges(Shared sort, const Setup &before, const Design &after, const Project &project)
{
    const QByteArray old = project.readShared(sort);
    const QByteArray shared = withErrorContext(project.pathOf(sort), [&] {
        return after.kind->format.sharedAfter(sort, old, before, *after.setup);
    });
    if (shared == old)
        return false;
    FileWriter writer;
    writer.add(project.pathOf(sort), shared, FileWriter::Role::Update);
    writer.commit();
    return true;
}

} // namespace

void shareWhatIsNew(const Design &design, const Project &project)
{
    const QMap<QString, QString> files = project.prefabFiles();
    for (const PrefabPointer &prefab : design.prefabs) {
        if (!files.contains(prefab->name))
            savePrefab(*prefab, project);
    }
    const auto withTypes =
        [&, types = project.readShared(Shared::ObjectTypes)](const SetupPointer &setup) {
            return design.kind->format.withShared(setup, Shared::ObjectTypes, types);
        };
    shareChanges(Shared::ObjectTypes, *withTypes(design.kind->defaultSetup()),
                 {.kind = design.kind, .setup = withTypes(design.setup)}, project);
}

bool Sharing::Basis::isChangedBy(const Prefab &prefab) const
{
    const PrefabPointer former = prefabCalled(prefabs, prefab.name);
    return former ? former->file != prefab.file : prefab.isNew;
}

Sharing::Sharing(QWidget &window, Workspace &workspace)
    : QObject(&window)
    , m_window(window)
    , m_workspace(workspace)
{
    const auto noteDocuments = [this] {
        std::map<int, Known> open;
        for (const std::unique_ptr<Document> &document : m_workspace.documents())
            open[document->serial()] = knownOf(*document);
        m_known = std::move(open);
    };
    connect(&workspace, &Workspace::documentsChanged, this, noteDocuments);
    noteDocuments();
}

void Sharing::share(Document &document)
{
    const Design design = document.design();
    try {
        const std::optional<Project> project = projectOf(document.file().path());
        if (project && give(design, Basis(knownOf(document).basis), *project))
            Q_EMIT document.announced(tr("Every level of the project now has these changes."));
        knownOf(document).basis = {design.setup, design.prefabs};
    } catch (const Error &error) {
        showFailure(&m_window,
                    tr("The level was saved, but its project could not be given its changes."),
                    error.message());
        return;
    }
    for (const std::unique_ptr<Document> &each : m_workspace.documents())
        take(*each);
}

void Sharing::take(Document &document)
{
    try {
        if (const std::optional<Project> project = projectOf(document.file().path()))
            takeFrom(*project, document);
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
    }
}

/// Returns whether the project has got anything.
bool Sharing::give(const Design &design, const Basis &basis, const Project &project)
{
    bool hasGiven = false;
    for (const Shared sort : allShared)
        hasGiven = shareChanges(sort, *basis.setup, design, project) || hasGiven;
    const QMap<QString, QString> files = project.prefabFiles();
    for (const PrefabPointer &prefab : design.prefabs) {
        const QString file = files.value(prefab->name);
        const PrefabPointer former = prefabCalled(basis.prefabs, prefab->name);
        if (!basis.isChangedBy(*prefab) && (former || !file.isEmpty()))
            continue;
        if (!file.isEmpty()) {
            const QByteArray shared = withErrorContext(file, [&] { return readFile(file); });
            const QString question = tr(
                "The project has another version of the prefab “%1”. Replace that in every level?");
            if (shared == prefab->file
                || ((!former || shared != former->file)
                    && !confirm(&m_window, question.arg(prefab->name))))
                continue;
        }
        savePrefab(*prefab, project);
        hasGiven = true;
    }
    return hasGiven;
}

void Sharing::takeFrom(const Project &project, Document &document)
{
    Known &known = knownOf(document);
    Known next = known;
    Draft draft = document.draft();
    Design &design = draft.design;
    const SceneFormat &format = design.kind->format;
    for (const Shared sort : allShared) {
        const QByteArray shared = project.readShared(sort);
        if (std::exchange(next.files[sort], shared) == shared)
            continue;
        withErrorContext(project.pathOf(sort), [&] {
            design.setup = format.withShared(
                design.setup, sort,
                format.sharedAfter(sort, shared, *next.basis.setup, *design.setup));
            next.basis.setup = format.withShared(next.basis.setup, sort, shared);
        });
    }
    Design latest = design;
    if (const QStringList damage = takeSharedPrefabs(latest, project); !damage.isEmpty())
        Q_EMIT document.announced(damage.first());
    const QByteArray &types = next.files[Shared::ObjectTypes];
    std::vector<PrefabPointer> former = design.prefabs;
    for (const PrefabPointer &version : latest.prefabs) {
        const PrefabPointer prefab = withTypesFrom(version, types);
        const PrefabPointer own = prefabCalled(design.prefabs, prefab->name);
        if (own && (own == prefab || known.basis.isChangedBy(*own)))
            continue;
        if (own)
            putPrefab(former, withTypesFrom(own, types));
        putPrefab(design.prefabs, prefab);
        putPrefab(next.basis.prefabs, prefab);
    }
    const bool wasSaved = !document.isModified();
    const std::int64_t changes = document.historyChanges();
    if (design.prefabs != document.design().prefabs)
        document.changePrefabs(textOfTaking(), draft, std::move(former));
    else if (design.setup != document.design().setup)
        document.changeSetup(textOfTaking(), design.setup);
    if (document.historyChanges() != changes) {
        // Its file would open just like this, so there is nothing to save.
        if (wasSaved)
            document.history().setClean();
        next.takings.emplace_back(document.history().index(), known.basis);
    } else if (design.prefabs != document.design().prefabs) {
        return; // The scene had no room for the new versions, and has said so.
    }
    known = std::move(next);
}

Sharing::Known &Sharing::knownOf(Document &document)
{
    const auto [entry, isNew] = m_known.try_emplace(
        document.serial(), Known{{document.design().setup, document.design().prefabs}});
    // Recovered work has changes already, which are told from the level's file.
    if (isNew && document.isModified() && !document.file().path().isEmpty()) {
        try {
            if (const Design saved = loadScene(document.file().path(), allKinds()).design;
                saved.kind == document.design().kind)
                entry->second.basis = {saved.setup, saved.prefabs};
        } catch (const Error &) {
            return entry->second;
        }
    }
    Known &known = entry->second;
    const QUndoStack &history = document.history();
    const auto isUndone = [&](int step) {
        return history.index() < step || history.text(step - 1) != textOfTaking();
    };
    for (; !known.takings.empty() && isUndone(known.takings.back().first);
         known.takings.pop_back()) {
        known.basis = known.takings.back().second;
        known.files.clear();
    }
    return known;
}

} // namespace silt
