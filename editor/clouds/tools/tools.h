#pragma once

#include "editor/clouds/workbench.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/tool.h"

namespace silt::clouds {

std::unique_ptr<Tool> createMoveTool(Workbench &bench, const OrbitCamera &camera);
/// Sprays or erases, whichever is chosen.
std::unique_ptr<Tool> createSprayTool(Workbench &bench, const OrbitCamera &camera);

} // namespace silt::clouds
