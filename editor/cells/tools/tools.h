#pragma once

#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Creates the brush, spray, eraser, tint, heat, cool or wind tool.
std::unique_ptr<Tool> createBrushTool(const CellToolContext &context, ToolId id);
/// Creates the line, rectangle, ellipse or polygon tool.
std::unique_ptr<Tool> createShapeTool(const CellToolContext &context, ToolId id);
/// Creates the fill, replace, picker or text tool.
std::unique_ptr<Tool> createClickTool(const CellToolContext &context, ToolId id);
/// Creates the tool that selects by box, lasso, wand or material.
std::unique_ptr<Tool> createSelectTool(const CellToolContext &context, ToolId id);
/// Creates the move or stamp tool.
std::unique_ptr<Tool> createClipTool(const CellToolContext &context, ToolId id);

/// Creates the emitter, gate or marker tool.
std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, SceneObject::Type type);

/// Creates a tool that passes everything on to whichever tool is chosen.
std::unique_ptr<Tool> createToolSwitch(const CellToolContext &context);

} // namespace silt::cells
