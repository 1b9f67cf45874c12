#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/view/flat_camera.h"
#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Adds the buttons that choose a tool, the controls that set it, and their menu entries.
void addToolControls(ToolOptions &options, const EditorPlaces &places);

/// Draws the grid and the mirror axes. The painter's units are real pixels.
void drawGuides(const ToolOptions::Values &values, Size world, const FlatCamera &camera,
                QPainter &painter);

} // namespace silt::cells
