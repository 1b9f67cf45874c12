#pragma once

#include "editor/shell/files/file_flows.h"

class QMenu;
class QToolBar;

// Each of these fills a menu, and puts the most used of its actions on the bar.

namespace silt {

class Canvas;

void fillFileMenu(QMenu &menu, QToolBar &bar, FileFlows &files, Workspace &workspace);
void fillEditMenu(QMenu &menu, QToolBar &bar, Workspace &workspace);
void fillViewMenu(QMenu &menu, QToolBar &bar, Canvas &canvas);
void fillHelpMenu(QMenu &menu, const Canvas &canvas);

} // namespace silt
