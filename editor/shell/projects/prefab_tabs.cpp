#include "editor/shell/projects/prefab_tabs.h"

#include "core/io/error.h"
#include "core/io/files.h"
#include "core/project/prefab_file.h"
#include "editor/widgets/job.h"

namespace silt {
namespace {

/// Returns an empty path if the scene has a version of its own, or the file cannot be read.
QString sharedFileOf(const Document &document, const QString &name)
{
    const PrefabPointer own = prefabCalled(document.design().prefabs, name);
    try {
        const std::optional<Project> project = projectOf(document.file().path());
        const QString file = project ? project->prefabFiles().value(name) : QString();
        return file.isEmpty() || !own || readFile(file) == own->file ? file : QString();
    } catch (const Error &) {
        return {};
    }
}

/// The prefab is edited with the materials and types that the scene has now.
Design designToEdit(const Prefab &prefab, const Setup &scene)
{
    Design design = prefab.design;
    const SceneFormat &format = design.kind->format;
    try {
        for (const Shared sort : allShared)
            design.setup = format.withShared(design.setup, sort,
                                             format.sharedAfter(sort, {}, *design.setup, scene));
        const Design before = design;
        before.setup->updateCopies(design, before);
        return design;
    } catch (const Error &) {
        return prefab.design;
    }
}

} // namespace

PrefabTabs::PrefabTabs(QWidget &window, Workspace &workspace, FileFlows &files)
    : QObject(&window)
    , m_window(window)
    , m_workspace(workspace)
    , m_files(files)
{
    for (const std::unique_ptr<KindEditor> &editor : workspace.editors())
        connect(editor.get(), &KindEditor::prefabWanted, this, &PrefabTabs::edit);
}

std::optional<bool> PrefabTabs::saveFront()
{
    Document &tab = m_workspace.document();
    const auto origin = m_origins.find(tab.serial());
    Document *owner = origin != m_origins.end() ? documentOf(origin->second.owner) : nullptr;
    if (!owner || !tab.file().path().isEmpty())
        return std::nullopt;
    if (!tab.isModified())
        return true;
    const QString name = origin->second.name;
    Draft draft = owner->draft();
    const auto work = [&, edited = tab.design()](const Progress &) {
        putPrefab(draft.design.prefabs, makePrefab(name, edited));
        // A failure has to be shown here, since nothing listens to a scene that is not in front.
        Design trial = draft.design;
        draft.design.setup->updateCopies(trial, owner->design());
    };
    if (!runJob(&m_window, {tr("Saving…"), tr("The prefab could not be saved.")}, work))
        return false;
    owner->change(tr("Edit Prefab %1").arg(name), std::move(draft));
    tab.history().setClean();
    Q_EMIT tab.announced(
        tr("The copies in “%1” are up to date. Save that scene to keep the prefab.")
            .arg(owner->file().title()));
    return true;
}

void PrefabTabs::edit(const QString &name)
{
    const Document &owner = m_workspace.document();
    const Origin origin{owner.serial(), name};
    for (const auto &[serial, other] : m_origins) {
        if (Document *tab = documentOf(serial);
            tab && other == origin && tab->file().path().isEmpty()) {
            m_workspace.bringToFront(*tab);
            return;
        }
    }
    if (const QString file = sharedFileOf(owner, name); !file.isEmpty()) {
        if (!m_files.open(file))
            return;
    } else if (const PrefabPointer prefab = prefabCalled(owner.design().prefabs, name)) {
        auto tab = std::make_unique<Document>(
            Scene{.design = designToEdit(*prefab, *owner.design().setup)},
            tr("Prefab %1").arg(name));
        m_origins[tab->serial()] = origin;
        m_workspace.openBeside(std::move(tab));
    }
    Q_EMIT m_workspace.document().announced(tr("Save the prefab to update its copies."));
}

Document *PrefabTabs::documentOf(int serial) const
{
    const auto found = std::ranges::find(m_workspace.documents(), serial, &Document::serial);
    return found != m_workspace.documents().end() ? found->get() : nullptr;
}

} // namespace silt
