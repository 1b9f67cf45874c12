#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/view/kind_editor.h"

namespace silt::terrain {

/// Adds the choice of tool and its options.
void addToolControls(TerrainToolContext &context, const EditorPlaces &places);
/// Adds the controls for the style, the subdivision and the cut.
void addViewControls(TerrainToolContext &context, const EditorPlaces &places);

/// Returns a hint on how to use the chosen tool.
QString toolHintOf(const TerrainToolContext &context);

} // namespace silt::terrain
