#pragma once

#include "editor/shell/export_flows.h"
#include "editor/shell/start/examples.h"
#include "editor/shell/workspace.h"

namespace silt {

/// Everything that takes a scene from or to a file, with the questions on the way. Whatever fails
/// or is cancelled leaves the open scenes as they were.
class FileFlows
{
    Q_DECLARE_TR_FUNCTIONS(silt::FileFlows)

public:
    FileFlows(QWidget &window, Workspace &workspace);

    void createScene(const KindEditor &editor);
    void chooseAndOpen();
    void chooseAndImport(const KindEditor &editor);
    /// Opens a scene, and imports anything else. Returns whether it did.
    bool open(const QString &path);
    /// Opens it untitled, and plays it.
    void openExample(const Example &example);

    bool save();
    bool saveAs();
    ExportFlows &exports() { return m_exports; }

    /// While it saves or closes a scene, which must not be reloaded between two of its questions.
    bool isBusy() const { return m_isBusy; }

    /// Reads the scene in front from its file again, and asks nothing.
    bool reload();
    void close();
    /// Offers to save each modified scene. Returns whether all may now be closed.
    bool mayCloseAll();

    /// Notes which files are open, and how they are seen, for the next start.
    void rememberOpenFiles() const;
    void reopenFiles();

private:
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
    bool m_isBusy = false;
};

} // namespace silt
