#pragma once

#include "editor/shell/workspace.h"

#include <QStatusBar>

class QLabel;

namespace silt {

class Canvas;
class StatusLine;

/// Says where a stroke would go, and gives the pointer's cell, the tick and the zoom.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Workspace &workspace, Canvas &canvas, QWidget *parent = nullptr);

    /// Shows a hint in place of the tool's, unless it is empty.
    void setUrgentHint(const QString &hint);

private:
    void showHint();
    QLabel *addField(const QString &id, const QString &widestText);
    void refreshTarget();
    void refreshReadings();

    Workspace &m_workspace;
    Canvas &m_canvas;
    QLabel *m_target;
    StatusLine *m_line;
    QLabel *m_cell;
    QLabel *m_tick;
    QLabel *m_zoom;
    QString m_urgentHint;
};

} // namespace silt
