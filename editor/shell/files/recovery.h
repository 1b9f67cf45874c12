#pragma once

#include "editor/shell/workspace.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>
#include <map>

namespace silt {

/// Keeps copies of the modified scenes in a folder that belongs to this process, and removes it on
/// a clean exit. A folder whose process is gone holds work to recover.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Outcome
    {
        bool isComplete = true;
        QString failure; ///< may be empty even if the save is incomplete
    };

    Recovery(Workspace &workspace, QWidget &window);
    ~Recovery() override;

    /// Asks about what earlier processes have left, and opens it if the user wants.
    void offer();

private:
    struct Orphan;

    /// Brings the copies up to date in the background, unless the last save is still under way.
    void save();
    void noteSaved();

    static QDir root();
    std::vector<Orphan> findOrphans() const;
    bool reopen(const QFileInfo &copy);

    Workspace &m_workspace;
    QWidget &m_window;
    QDir m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    QElapsedTimer m_sinceSaveBegan;
    QFutureWatcher<Outcome> m_saving;
    std::map<int, std::int64_t> m_savedRevisions; ///< keyed by the document's serial
};

} // namespace silt
