#pragma once

#include "editor/cells/tools/easel.h"
#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Resizing and cropping, and adding a picture to trace. `easel()` is that of the open document.
void addSceneCommands(const std::function<Easel()> &easel, const EditorPlaces &places);

} // namespace silt::cells
