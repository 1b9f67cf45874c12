#pragma once

#include "editor/shell/workspace.h"

#include <QToolBar>

class QMenu;
class QSpinBox;

namespace silt {

class Scrubber;

/// Provides the controls for moving through a run's past, in a bar and in a menu.
class TimelineBar : public QToolBar
{
    Q_OBJECT

public:
    TimelineBar(Workspace &workspace, QMenu &menu, QWidget *parent = nullptr);

    void refresh();

Q_SIGNALS:
    void goalsWanted();

private:
    void addSteps(QMenu &menu);
    void addLoop(QMenu &menu);
    void refreshGoals();

    Workspace &m_workspace;
    Scrubber *m_scrubber;
    QSpinBox *m_tick;
    QAction *m_loop = nullptr;
    QAction *m_goals;
    QList<QAction *> m_needRun;
};

} // namespace silt
