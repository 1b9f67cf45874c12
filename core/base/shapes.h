#pragma once

#include "core/base/region.h"

#include <span>

namespace silt {

/// The ellipse that touches all four sides of a box.
Region ellipseIn(const Box &box);

/// The cells whose centres lie inside a closed path, by the even-odd rule.
Region polygonOf(std::span<const Point> corners);

/// The part of a region that can be reached from a cell without a diagonal step.
Region connectedPart(const Region &region, Point start);

/// The nearest place to `to` that lies level with `from`, above or below it, or at 45°.
Point alignedEnd(Point from, Point to);

/// The nearest place to `to` that makes a square with `from`.
Point squaredEnd(Point from, Point to);

} // namespace silt
