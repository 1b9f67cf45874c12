#pragma once

#include "editor/shell/workspace.h"

#include <QStatusBar>

class QLabel;

namespace silt {

class Canvas;

/// Says where a stroke would go, and gives the pointer's cell, the tick and the zoom.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Workspace &workspace, Canvas &canvas, QWidget *parent = nullptr);

    /// For a few seconds, in place of the hint.
    void tell(const QString &message);

private:
    QLabel *addField(const QString &id, const QString &widestText);
    void refreshTarget();
    void refreshReadings();

    Workspace &m_workspace;
    Canvas &m_canvas;
    QLabel *m_target;
    QLabel *m_hint;
    QLabel *m_readout;
    QLabel *m_cell;
    QLabel *m_tick;
    QLabel *m_zoom;
    QTimer *m_messageTimer;
};

} // namespace silt
