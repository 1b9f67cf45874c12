#pragma once

#include "core/cells/engine/play/objects.h"
#include "editor/view/flat_camera.h"

#include <QColor>

class QPainter;

// These draw the mark of one object. Rectangles and painters are in real pixels.
namespace silt::cells {

struct MarkStyle
{
    QColor colour;
    bool isChosen = false;
    bool isOn = false;
};

bool isArea(SceneObject::Type type);
/// From this far away, marks of a fixed size would bury the level.
bool isZoomedOut(double zoom);
/// Returns the size of a piece of logic, in logical pixels.
QSizeF chipSizeOf(const SceneObject &object, double zoom);

/// Draws a small sun in the lamp's colour, which has the same size at any zoom.
void drawLampMark(const SceneObject &lamp, const FlatCamera &camera, QPainter &painter);
void drawObjectBox(const SceneObject &object, const QRectF &pixels, double zoom,
                   const MarkStyle &style, QPainter &painter);
/// A polygon is washed with its colour, and a path has an arrow that says which way it runs.
void drawPointsOf(const SceneObject &object, const MarkStyle &style, const FlatCamera &camera,
                  QPainter &painter);

} // namespace silt::cells
