#pragma once

#include "editor/cells/objects/object_marks.h"

// Pixels and painters are in real pixels.
namespace silt::cells {

/// A part of a selected object that can be dragged by itself.
struct ObjectHandle
{
    /// An `Edge` lies between a point and the next, and makes a new one.
    enum class Part { Point, Edge, PointField, ReferenceField };

    Part part = Part::Point;
    std::size_t index = 0; ///< of the point or of the field
    QPointF pixel;
};

std::optional<ObjectHandle> handleAt(const ObjectMarks &marks, std::size_t object, QPointF pixel);
void drawHandles(const ObjectMarks &marks, std::size_t object, QPainter &painter);

/// Draws a line from each object to each of its points, and an arrow to each object that it refers
/// to.
void drawFields(const ObjectMarks &marks, const ShownObjects &shown, QPainter &painter);

} // namespace silt::cells
