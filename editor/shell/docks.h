#pragma once

#include "editor/shell/workspace.h"

class QMainWindow;
class QMenu;

namespace silt {

class Canvas;
class TimelineBar;

struct PanelMenus
{
    QMenu &layer;
    QMenu &study;
};

/// Adds the panels to a window in their default places, with their entries in its menus, and
/// the controls of every kind.
void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas,
              const TimelineBar &timeline, const PanelMenus &menus, const EditorPlaces &places);

} // namespace silt
