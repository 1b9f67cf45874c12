#pragma once

#include "editor/cells/tools/tool_options.h"

class QMenu;

// Both choose what the Place tool makes.
namespace silt::cells {

/// Returns a list of the types in their groups, each with its hint.
QWidget *createTypeChoice(ToolOptions &options);
/// Adds a command for each type, so that it can be searched for and given a key.
void addTypeMenu(ToolOptions &options, QMenu &menu);

} // namespace silt::cells
