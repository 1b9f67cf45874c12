#pragma once

#include "core/terrain/engine/column.h"

#include <glm/mat4x4.hpp>

namespace silt::terrain {

/// One small move of a rigid body.
struct Motion
{
    /// From where its points were to where they are, in columns' widths.
    glm::dmat4 matrix{1};

    /// How far it moved the point at a height of a column, in units of height.
    glm::dvec3 at(Point column, Height level) const
    {
        const glm::dvec4 point(column.x + 0.5, static_cast<double>(level) / columnWidth,
                               column.y + 0.5, 1);
        return glm::dvec3(matrix * point - point) * double{columnWidth};
    }
};

} // namespace silt::terrain
