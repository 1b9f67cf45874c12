#pragma once

#include "core/project/project_file.h"
#include "editor/shell/files/file_flows.h"
#include "editor/shell/projects/sharing.h"

namespace silt {

/// Holds the project that the studio shows, which is that of the last level in front. Each change
/// to it is saved at once.
class ProjectFlows : public QObject
{
    Q_OBJECT

public:
    ProjectFlows(QWidget &window, Workspace &workspace, FileFlows &files);

    const std::optional<Project> &project() const { return m_project; }
    /// Returns the position of the scene in front among the levels, or -1.
    qsizetype frontLevel() const;

    /// Asks for a file, and starts a project there with the scene in front.
    void create();
    /// Also opens the first level, unless one is in front. Returns whether it succeeded.
    bool open(const QString &path);
    void openLevel(qsizetype index);
    /// Asks for a new 2D scene and for its file, and adds that.
    void createLevel();
    /// A scene that has no file in the project's folder is first saved there.
    void addFrontScene();
    void addFromFiles();
    /// Leaves the level's files alone.
    void remove(qsizetype index);
    void move(qsizetype from, qsizetype to);
    void editSettings();
    bool canUndo() const { return !m_earlier.empty(); }
    void undo();
    /// `remarks` are shown with the export's own warnings.
    void exportAll(const QStringList &remarks);

Q_SIGNALS:
    /// Emitted also when a level's file may have changed.
    void changed();
    void wanted();

private:
    /// Returns whether it succeeded.
    bool add(const QString &path);
    void saveAndAdd(const QString &name);
    void follow();
    void show(const Project &project);
    /// Applies an edit to the project as its file has it now, and saves that.
    bool change(const std::function<void(Project &)> &edit);
    bool saveModifiedLevels();

    QWidget &m_window;
    Workspace &m_workspace;
    FileFlows &m_files;
    Sharing *m_sharing;
    std::optional<Project> m_project;
    std::vector<Project> m_earlier;
};

} // namespace silt
