#pragma once

#include "editor/clouds/cloud_tool_context.h"
#include "editor/view/gizmo.h"

namespace silt::clouds {

/// Returns the chosen object's gizmo, or nothing if no object can be moved now.
std::optional<Gizmo> gizmoOf(const CloudToolContext &context, const Perspective &perspective);

/// Draws the edges of the room and of the objects, and the gizmo.
void drawObjectMarks(const CloudToolContext &context, const Perspective &perspective,
                     QPainter &painter);

} // namespace silt::clouds
