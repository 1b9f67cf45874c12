#pragma once

#include "core/terrain/engine/column.h"

#include <glm/mat4x4.hpp>

namespace silt::terrain {

/// One small move of a rigid object.
struct Motion
{
    /// Maps the object's points from their old places to their new ones, in column widths.
    glm::dmat4 matrix{1};

    /// Returns how far the point at `level` in a column has moved, in height units.
    glm::dvec3 at(Point column, Height level) const
    {
        const glm::dvec4 point(column.x + 0.5, static_cast<double>(level) / columnWidth,
                               column.y + 0.5, 1);
        return glm::dvec3(matrix * point - point) * double{columnWidth};
    }
};

} // namespace silt::terrain
