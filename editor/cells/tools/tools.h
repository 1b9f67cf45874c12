#pragma once

#include "editor/cells/tools/cell_tool_context.h"
#include "editor/view/flat_camera.h"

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
std::unique_ptr<Tool> createGrabTool(const CellToolContext &context);

/// Creates the tool for a type of object, such as a gate or a rope.
std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, const FlatCamera &camera,
                                       SceneObject::Type type);
std::unique_ptr<Tool> createLinkTool(const CellToolContext &context, const FlatCamera &camera);

/// Creates a tool that passes everything on to whichever tool is chosen.
std::unique_ptr<Tool> createToolSwitch(const CellToolContext &context, const FlatCamera &camera);

} // namespace silt::cells
