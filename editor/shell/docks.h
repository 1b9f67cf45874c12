#pragma once

#include "editor/shell/workspace.h"

class QMainWindow;
class QMenu;
class QWidget;

namespace silt {

class Canvas;
class TimelineBar;

struct PanelMenus
{
    QMenu &layer;
    QMenu &study;
};

/// Returns whether the screen is a small one, such as a laptop's of 1366×768.
bool isOnSmallScreen(const QWidget &window);

/// Adds the panels to a window in their default places, with their entries in its menus, and
/// the controls of every kind.
void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas,
              const TimelineBar &timeline, const PanelMenus &menus, const EditorPlaces &places);

} // namespace silt
