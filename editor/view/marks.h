#pragma once

#include "core/mesh/perspective.h"

#include <QPolygonF>
#include <functional>

class QColor;
class QPainter;

// These help to draw lines and labels over a picture, in real pixels.
namespace silt {

/// Returns the pixels of `count` points, leaving out those behind the eye.
QPolygonF projected(const Perspective &perspective, int count,
                    const std::function<glm::vec3(int)> &pointAt);
/// Returns a closed circle in the plane of `first` and `second`, which are as long as its radius.
QPolygonF circleOf(const Perspective &perspective, glm::vec3 centre, glm::vec3 first,
                   glm::vec3 second);

/// Draws a line edged with black, so that it shows on any background.
void drawMark(QPainter &painter, const QPolygonF &line, const QColor &colour, double width = 1.5);

/// Draws text on a dark background, above and to the right of `foot`.
void drawLabel(QPainter &painter, QPointF foot, const QString &text, const QColor &colour);

} // namespace silt
