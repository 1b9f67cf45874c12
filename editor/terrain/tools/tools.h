#pragma once

#include "editor/terrain/workbench.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/tool.h"

namespace silt::terrain {

/// Makes dabs with whichever action is chosen when a drag begins.
std::unique_ptr<Tool> createSculptTool(Workbench &bench, const OrbitCamera &camera);
std::unique_ptr<Tool> createMoveTool(Workbench &bench, const OrbitCamera &camera);

} // namespace silt::terrain
