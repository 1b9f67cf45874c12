#pragma once

#include "editor/cells/tools/cell_tool_context.h"

// The selected cells are those of the current layer or, in a run, of the world. With All Layers on,
// they are those of every layer that takes paint, and the objects among them go along. In the
// design, moved cells float: what they cover is kept until the selection or the layers change.

namespace silt::cells {

/// Returns the selection, including any floating cells that lie outside the world.
Region outlineOfSelected(const CellToolContext &context);
/// Returns the objects that go along with the selected cells.
ObjectGroup objectsOfSelected(const CellToolContext &context);
/// Announces the reason when it returns false.
bool acceptsChangesOfSelected(const CellToolContext &context);

/// Copies the selected cells and their objects. Several layers are merged, without the backdrops.
/// Returns nothing if there is no selection or it holds nothing, and announces the latter.
std::optional<Clip> liftSelected(const CellToolContext &context);

/// Transforms what is selected about its middle and shifts it, with the selection, as one undo
/// step. Throws `Error`.
void transformSelected(const CellToolContext &context, const QString &text,
                       const ClipTransform &how, Point shift = {});
void eraseSelected(const CellToolContext &context, const QString &text);
/// Erases only what `liftSelected()` copies.
void eraseLifted(const CellToolContext &context, const QString &text);

} // namespace silt::cells
