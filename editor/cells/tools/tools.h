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

std::unique_ptr<Tool> createSelectObjectsTool(const CellToolContext &context,
                                              const FlatCamera &camera);
/// Creates the tool that makes objects like `fresh`, such as gates or ropes.
std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, const FlatCamera &camera,
                                       SceneObject fresh);
/// Creates the tool that draws paths, or polygons.
std::unique_ptr<Tool> createPathTool(const CellToolContext &context, const FlatCamera &camera,
                                     SceneObject::Type type);
/// Lets a tool also drag the handles of the selected object, and nudge objects.
std::unique_ptr<Tool> withObjectHandles(const CellToolContext &context, const FlatCamera &camera,
                                        std::unique_ptr<Tool> tool);
std::unique_ptr<Tool> createLinkTool(const CellToolContext &context, const FlatCamera &camera);

/// Returns no step for any other key.
inline Point stepOfArrowKey(Qt::Key key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

/// Creates a tool that passes everything on to whichever tool is chosen.
std::unique_ptr<Tool> createToolSwitch(const CellToolContext &context, const FlatCamera &camera);

} // namespace silt::cells
