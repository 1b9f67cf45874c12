#pragma once

#include "editor/cells/tools/cell_tool_context.h"
#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Adds the commands that resize and crop the scene and add a picture to trace. `context()` must
/// return the tool context of the open document.
void addSceneCommands(const std::function<CellToolContext()> &context, const EditorPlaces &places);

} // namespace silt::cells
