#pragma once

#include "editor/cells/tools/easel.h"

// The selected cells are those of the current layer or, in a run, of the world. On the design,
// cells that were moved float: until the selection or the layer changes, what they cover is kept
// for them.

namespace silt::cells {

/// The selection, with any part of floating cells that lies beyond the world.
Region outlineOfSelected(const Easel &easel);
/// Announces it if there is nothing in the selection.
std::optional<Clip> liftSelected(const Easel &easel);

/// One undo step that takes the selected cells away, puts a clip down, and selects its outline.
void replaceSelected(const Easel &easel, const QString &text, const Clip &clip, Point corner,
                     const Region &outline);
void eraseSelected(const Easel &easel, const QString &text);

} // namespace silt::cells
