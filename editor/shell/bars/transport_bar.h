#pragma once

#include "editor/shell/workspace.h"

#include <QToolBar>

class QComboBox;
class QMenu;

namespace silt {

/// Provides play, step, stop, bake and speed, in a bar and in a menu.
class TransportBar : public QToolBar
{
    Q_OBJECT

public:
    TransportBar(Workspace &workspace, QMenu &menu, QWidget *parent = nullptr);

private:
    void addSpeed(QMenu &menu);
    void refresh();

    Workspace &m_workspace;
    QAction *m_play = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_bake = nullptr;
    QComboBox *m_speed;
};

} // namespace silt
