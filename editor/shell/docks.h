#pragma once

#include "editor/shell/workspace.h"

class QMainWindow;
class QMenu;

namespace silt {

class Canvas;

struct DockMenus
{
    QMenu &layer;
    QMenu &material;
    QMenu &view;
};

/// Adds the panels to a window in their default places, with their entries in its menus.
void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas, const DockMenus &menus);

} // namespace silt
