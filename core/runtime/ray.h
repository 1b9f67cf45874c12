#pragma once

#include "core/cells/engine/bodies/vector.h"

#include <functional>
#include <optional>

namespace silt::cells {

struct RayHit
{
    Point cell;
    double distance = 0;
    Vector normal{}; ///< zero if the ray starts in the cell
};

/// Goes through the cells of a world that a line touches, side by side, so that a diagonal wall
/// holds. Returns the first that `stops` it.
std::optional<RayHit> firstHit(Size world, Vector from, Vector to,
                               const std::function<bool(Point)> &stops);

} // namespace silt::cells
