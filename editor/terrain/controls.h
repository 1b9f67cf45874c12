#pragma once

#include "editor/terrain/workbench.h"
#include "editor/view/kind_editor.h"

namespace silt::terrain {

/// The choice of a tool, and its options.
void addToolControls(Workbench &bench, const EditorPlaces &places);
/// The style, the subdivision and the cut.
void addViewControls(Workbench &bench, const EditorPlaces &places);

/// How to use the chosen tool.
QString toolHintOf(const Workbench &bench);

} // namespace silt::terrain
