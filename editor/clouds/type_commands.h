#pragma once

#include "editor/clouds/workbench.h"

class QMenu;

namespace silt::clouds {

/// `showType()` follows the making of one. Returns the commands.
QList<QAction *> addTypeCommands(Workbench &bench, QMenu &menu,
                                 const std::function<void()> &showType);

} // namespace silt::clouds
