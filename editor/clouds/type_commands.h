#pragma once

#include "editor/clouds/cloud_tool_context.h"

class QMenu;

namespace silt::clouds {

/// Returns the commands. `showType()` is called after a type has been added.
QList<QAction *> addTypeCommands(CloudToolContext &context, QMenu &menu,
                                 const std::function<void()> &showType);

} // namespace silt::clouds
