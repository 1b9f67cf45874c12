#pragma once

#include "editor/shell/files/export_flows.h"
#include "editor/shell/start/examples.h"
#include "editor/shell/workspace.h"

namespace silt {

/// Moves scenes from and to files, and asks the user whatever that needs. Whatever fails or is
/// cancelled leaves the open scenes as they were.
class FileFlows
{
    Q_DECLARE_TR_FUNCTIONS(silt::FileFlows)

public:
    struct ProjectHooks
    {
        std::function<bool(const QString &)> open;
        std::function<void()> noteSave; ///< of the scene in front
        /// Returns whether it succeeded, or nothing if the tab in front is no prefab of a scene.
        std::function<std::optional<bool>()> savePrefab;
    };

    FileFlows(QWidget &window, Workspace &workspace);

    void setProjectHooks(ProjectHooks hooks) { m_projects = std::move(hooks); }

    /// Returns false if the user cancels.
    bool createScene(const KindEditor &editor);
    void chooseAndOpen();
    void chooseAndImport(const KindEditor &editor);
    /// Opens a scene, or imports any other file. Returns whether it succeeded.
    bool open(const QString &path);
    /// Opens each in turn. One that fails or is cancelled does not keep the others from opening.
    void openAll(const QStringList &paths);
    /// Opens the example as a scene without a file, and plays it. Of a project, it opens a copy in
    /// a folder that the user names.
    void openExample(const Example &example);

    bool save();
    bool saveAs();
    /// Works like `saveAs()`, but the dialog starts with the given path.
    bool saveNear(const QString &suggestion);
    ExportFlows &exports() { return m_exports; }

    /// Returns true while a scene is being saved or closed. The scene must not be reloaded between
    /// two of the questions that this involves.
    bool isBusy() const { return m_isBusy; }

    /// Reads the scene in front from its file again, and asks nothing.
    bool reload();
    void close();
    /// Offers to save each modified scene. Returns whether all may now be closed.
    bool mayCloseAll();

    /// Notes which files are open, and their viewpoints, for the next start.
    void rememberOpenFiles() const;
    void reopenFiles();

private:
    bool mayGoOnOpening(qsizetype remaining);
    void openCopyOfProject(const Example &example);
    bool mayClose();
    bool mayOverwrite();
    std::unique_ptr<Document> loadDocument(const QString &path);
    std::optional<Scene> load(const QString &path);
    const KindEditor &importerOf(const QString &path) const;
    bool import(const QString &path, const KindEditor &editor);
    bool saveTo(const QString &path);

    QWidget &m_window;
    Workspace &m_workspace;
    ExportFlows m_exports;
    ProjectHooks m_projects;
    bool m_isBusy = false;
};

} // namespace silt
