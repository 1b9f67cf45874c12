#pragma once

#include "editor/terrain/workbench.h"

class QMenu;

namespace silt::terrain {

/// Returns those that deserve a button.
QList<QAction *> addObjectCommands(Workbench &bench, QMenu &menu);

} // namespace silt::terrain
