#pragma once

#include "editor/terrain/objects/object_edits.h"
#include "editor/view/gizmo.h"

// What shows of the chosen object, while the tool that moves objects is in hand.
namespace silt::terrain {

Gizmo gizmoOf(const Grip &grip, double cell, const Lens &lens);
/// The key whose dot is at a pixel.
std::optional<std::size_t> keyAt(const Grip &grip, double cell, const Lens &lens, QPointF pixel);

/// Its path, its keys and its gizmo.
void drawObjectMarks(const Workbench &bench, const Lens &lens, QPainter &painter);
/// Where the gizmo holds it, if it is not there in the world.
std::optional<Ghost> ghostOf(const Workbench &bench, const TerrainSnapshot &world);

} // namespace silt::terrain
