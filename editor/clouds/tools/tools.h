#pragma once

#include "editor/clouds/cloud_tool_context.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/tool.h"

namespace silt::clouds {

std::unique_ptr<Tool> createMoveTool(CloudToolContext &context, const OrbitCamera &camera);
/// Sprays or erases, whichever is chosen.
std::unique_ptr<Tool> createSprayTool(CloudToolContext &context, const OrbitCamera &camera);

} // namespace silt::clouds
