#pragma once

#include "editor/shell/files/file_flows.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace silt {

/// Notices when another program changes the file of the scene in front, or a file that its layers
/// are linked to.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    FileWatch(Workspace &workspace, FileFlows &files, QWidget &window);

private:
    using StampsByPath = QHash<QString, QString>;

    void watch();
    void check();
    void checkScene();
    void checkLinks();
    /// Returns the link's file, and the others that it named when it was last read.
    QStringList filesOf(const FileLink &link) const;
    void reloadLayer(std::size_t index);
    void reloadParts(const FileLink &link);

    Workspace &m_workspace;
    FileFlows &m_files;
    QWidget &m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< waits, as a program may write a file in several steps
    /// Holds the stamps seen for each document's serial, so that an undone or failed reload is not
    /// repeated.
    QHash<int, StampsByPath> m_seenLinks;
    QHash<QString, QStringList> m_namedFiles; ///< by the path of a map or a project
    bool m_isChecking = false;
};

} // namespace silt
