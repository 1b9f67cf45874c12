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

/// Snaps `to` so that the line from `from` is horizontal, vertical or at 45°.
Point alignedEnd(Point from, Point to);

/// Snaps `to` so that it and `from` are opposite corners of a square.
Point squaredEnd(Point from, Point to);

} // namespace silt
