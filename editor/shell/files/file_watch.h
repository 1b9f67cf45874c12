#pragma once

#include "editor/shell/files/file_flows.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace silt {

/// Notices when another program changes the file of the scene in front, or a picture that one of
/// its layers is linked to.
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
    void reloadLayer(std::size_t index);

    Workspace &m_workspace;
    FileFlows &m_files;
    QWidget &m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< waits, as a program may write a file in several steps
    /// Holds the stamps seen for each document's serial, so that an undone or failed reload is not
    /// repeated.
    QHash<int, StampsByPath> m_seenLinks;
    bool m_isChecking = false;
};

} // namespace silt
