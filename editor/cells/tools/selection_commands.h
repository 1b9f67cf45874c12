#pragma once

#include "editor/cells/tools/cell_tool_context.h"
#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Adds cut, copy and paste to the Edit menu, and fills the Select menu. `context()` must return
/// the tool context of the open document.
void addSelectionCommands(const std::function<CellToolContext()> &context,
                          const EditorPlaces &places);

/// Removes the selected objects or, if there are none, erases the selected cells.
void deleteSelected(const CellToolContext &context);

} // namespace silt::cells
