#pragma once

#include "editor/cells/tools/cell_tool_context.h"

// The selected cells are those of the current layer or, in a run, of the world. In the design,
// moved cells float: what they cover is kept until the selection or the layer changes.

namespace silt::cells {

/// Returns the selection, including any floating cells that lie outside the world.
Region outlineOfSelected(const CellToolContext &context);
/// Copies the selected cells. Returns nothing if there is no selection or it holds no cells, and
/// announces the latter.
std::optional<Clip> liftSelected(const CellToolContext &context);

/// Removes the selected cells, puts a clip down and selects its outline, as one undo step.
void replaceSelected(const CellToolContext &context, const QString &text, const Clip &clip,
                     Point corner, const Region &outline);
void eraseSelected(const CellToolContext &context, const QString &text);

} // namespace silt::cells
