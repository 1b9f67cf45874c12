#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/tool.h"

namespace silt::terrain {

/// Makes dabs with whichever action is chosen when a drag begins.
std::unique_ptr<Tool> createSculptTool(TerrainToolContext &context, const OrbitCamera &camera);
std::unique_ptr<Tool> createMoveTool(TerrainToolContext &context, const OrbitCamera &camera);

} // namespace silt::terrain
