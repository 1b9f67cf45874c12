#pragma once

#include "editor/cells/tools/easel.h"

namespace silt::cells {

/// Brush, spray, eraser, tint, heat, cool and wind.
std::unique_ptr<Tool> createBrushTool(const Easel &easel, ToolId id);
/// Line, rectangle, ellipse and polygon.
std::unique_ptr<Tool> createShapeTool(const Easel &easel, ToolId id);
/// Fill, replace, picker and text.
std::unique_ptr<Tool> createClickTool(const Easel &easel, ToolId id);
/// Box, lasso, wand and by material.
std::unique_ptr<Tool> createSelectTool(const Easel &easel, ToolId id);
/// Move and stamp.
std::unique_ptr<Tool> createClipTool(const Easel &easel, ToolId id);

/// Emitter, gate and marker.
std::unique_ptr<Tool> createObjectTool(const Easel &easel, SceneObject::Type type);

/// Passes everything on to whichever tool is chosen.
std::unique_ptr<Tool> createToolSwitch(const Easel &easel);

} // namespace silt::cells
