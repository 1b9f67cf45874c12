#pragma once

#include "editor/cells/tools/cell_tool_context.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds rows that list the chosen object's inputs and what it feeds, and that add and remove links.
/// They change the document themselves. `chosen()` returns nothing to hide them.
void addLinkRows(Form &form, const std::function<std::optional<std::size_t>()> &chosen,
                 const std::function<CellToolContext()> &context);

} // namespace silt::cells
