#pragma once

#include "core/cells/design/object_groups.h"
#include "editor/view/flat_camera.h"

#include <QPolygonF>

class QPainter;

// Lines and painters are in real pixels.
namespace silt::cells {

QPolygonF lineThrough(std::span<const Point> cells, const FlatCamera &camera);
/// Returns the line of a path, a polygon, a rope or a spring, or else the frame of the box.
QPolygonF outlineOf(const SceneObject &object, const FlatCamera &camera);
double distanceToLine(const QPolygonF &line, QPointF pixel);

/// Shows where a group would be after a shift.
void drawOutlines(const ObjectLayer &layer, const ObjectGroup &group, Point shift,
                  const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
