#pragma once

#include "editor/cells/tools/easel.h"
#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Adds cut, copy and paste to the Edit menu, and fills the Select menu. `easel()` is that of the
/// open document.
void addSelectionCommands(const std::function<Easel()> &easel, const EditorPlaces &places);

} // namespace silt::cells
