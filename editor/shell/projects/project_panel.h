#pragma once

#include "editor/shell/projects/level_survey.h"
#include "editor/shell/projects/project_flows.h"

class QListWidget;
class QMainWindow;

namespace silt {

/// Lists the levels of the project, with their pictures and whether they pass.
class ProjectPanel : public QWidget
{
    Q_OBJECT

public:
    /// Also puts the project's commands into a menu.
    ProjectPanel(ProjectFlows &flows, QMenu &menu);

private:
    void addCommands(QMenu &menu, QToolBar &bar);
    void refresh();
    void enableCommands();
    QStringList failures() const;
    void showLevel(const QString &level);

    ProjectFlows &m_flows;
    LevelSurvey *m_survey;
    QListWidget *m_list;
    QString m_front; ///< the level that was in front at the last refresh
    std::vector<std::pair<QAction *, std::function<bool()>>> m_conditions;
};

/// Adds the Project dock, which stays closed until there is a project.
void addProjectDock(QMainWindow &window, Workspace &workspace, FileFlows &files, QMenu &menu);

} // namespace silt
