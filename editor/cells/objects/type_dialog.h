#pragma once

#include "editor/cells/tools/cell_tool_context.h"

class QWidget;

namespace silt::cells {

/// Lets the user define the scene's own types of object, as one undo step.
void editUserTypes(QWidget *parent, const CellToolContext &context);

} // namespace silt::cells
