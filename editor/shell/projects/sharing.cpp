#include "editor/shell/projects/sharing.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "editor/widgets/messages.h"

namespace silt {
namespace {

QString textOfTaking()
{
    return Sharing::tr("Take the Project's Materials");
}

} // namespace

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
    Known &known = knownOf(document);
    const SetupPointer setup = document.design().setup;
    try {
        const std::optional<Project> project = projectOf(document.file().path());
        const QByteArray before = project ? project->readShared() : QByteArray();
        const QByteArray after = !project ? before : withErrorContext(project->materials, [&] {
            return document.design().kind->format.sharedAfter(before, *known.setup, *setup);
        });
        if (after != before) {
            FileWriter writer;
            writer.add(project->materials, after, FileWriter::Role::Update);
            writer.commit();
            Q_EMIT document.announced(tr("Every level of the project now has these materials."));
        }
        known.setup = setup;
    } catch (const Error &error) {
        showFailure(&m_window,
                    tr("The level was saved, but its project could not be given its materials."),
                    error.message());
        return;
    }
    for (const std::unique_ptr<Document> &each : m_workspace.documents())
        take(*each);
}

void Sharing::take(Document &document)
{
    Known &known = knownOf(document);
    const SceneFormat &format = document.design().kind->format;
    try {
        const std::optional<Project> project = projectOf(document.file().path());
        const QByteArray shared = project ? project->readShared() : QByteArray();
        if (shared == known.shared)
            return;
        const SetupPointer own = document.design().setup;
        const SetupPointer merged =
            format.withShared(own, format.sharedAfter(shared, *known.setup, *own));
        const SetupPointer earlier =
            std::exchange(known.setup, format.withShared(known.setup, shared));
        known.shared = shared;
        if (merged == own)
            return;
        const bool wasSaved = !document.isModified();
        document.changeSetup(textOfTaking(), merged);
        // Its file would open just like this, so there is nothing to save.
        if (wasSaved)
            document.history().setClean();
        known.takings.emplace_back(document.history().index(), earlier);
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
    }
}

Sharing::Known &Sharing::knownOf(Document &document)
{
    const auto [entry, isNew] =
        m_known.try_emplace(document.serial(), Known{document.design().setup});
    // Recovered work has changes already, which are told from the level's file.
    if (isNew && document.isModified() && !document.file().path().isEmpty()) {
        try {
            if (const Design saved = loadScene(document.file().path(), allKinds()).design;
                saved.kind == document.design().kind)
                entry->second.setup = saved.setup;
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
        known.setup = known.takings.back().second;
        known.shared.clear();
    }
    return known;
}

} // namespace silt
