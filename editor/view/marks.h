#pragma once

#include "core/mesh/lens.h"

#include <QPolygonF>
#include <functional>

class QColor;
class QPainter;

// Lines and labels over a picture, in real pixels.
namespace silt {

/// The pixels of `count` points. Those behind the eye are left out.
QPolygonF projected(const Lens &lens, int count, const std::function<glm::vec3(int)> &pointAt);
/// Closed, in the plane of two vectors that are as long as its radius.
QPolygonF circleOf(const Lens &lens, glm::vec3 centre, glm::vec3 first, glm::vec3 second);

/// Edged with black, so that it shows on any ground.
void drawMark(QPainter &painter, const QPolygonF &line, const QColor &colour, double width = 1.5);

/// On a dark ground, above and to the right of a point.
void drawLabel(QPainter &painter, QPointF foot, const QString &text, const QColor &colour);

} // namespace silt
