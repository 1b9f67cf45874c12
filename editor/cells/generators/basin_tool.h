#pragma once

#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Creates the tool that fills a basin up to the cell that is clicked.
std::unique_ptr<Tool> createBasinTool(const CellToolContext &context);

} // namespace silt::cells
