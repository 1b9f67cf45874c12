#pragma once

#include "editor/terrain/objects/object_edits.h"
#include "editor/view/gizmo.h"

// These marks show the chosen object while the tool that moves objects is selected.
namespace silt::terrain {

Gizmo gizmoOf(const SelectedObject &selected, double cell, const Perspective &perspective);
/// Returns the key whose dot is at a pixel, if there is one.
std::optional<std::size_t> keyAt(const SelectedObject &selected, double cell,
                                 const Perspective &perspective, QPointF pixel);

/// Draws the chosen object's path, keys and gizmo.
void drawObjectMarks(const TerrainToolContext &context, const Perspective &perspective,
                     QPainter &painter);
/// Returns the chosen object at the gizmo's pose, or nothing if the world already has it there.
std::optional<Ghost> ghostOf(const TerrainToolContext &context, const TerrainSnapshot &world);

} // namespace silt::terrain
