#pragma once

#include "editor/terrain/terrain_tool_context.h"

class QMenu;

namespace silt::terrain {

/// Returns the commands that should also get a button.
QList<QAction *> addObjectCommands(TerrainToolContext &context, QMenu &menu);

} // namespace silt::terrain
