#pragma once

#include "editor/clouds/workbench.h"
#include "editor/view/gizmo.h"

namespace silt::clouds {

/// Of the chosen object, while it can be moved.
std::optional<Gizmo> gizmoOf(const Workbench &bench, const Lens &lens);

/// The edges of the room and of the objects, and the gizmo.
void drawObjectMarks(const Workbench &bench, const Lens &lens, QPainter &painter);

} // namespace silt::clouds
