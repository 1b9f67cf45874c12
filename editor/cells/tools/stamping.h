#pragma once

#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Puts clips down with their objects, as one undo step. Throws `Error`.
void putDown(const CellToolContext &context, std::vector<PlacedClip> clips);

} // namespace silt::cells
