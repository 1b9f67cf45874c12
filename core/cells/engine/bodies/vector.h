#pragma once

#include "core/base/geometry.h"
#include "core/base/random.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>

namespace silt::cells {

/// A place or a direction, in cells. The centre of each cell has whole coordinates. As Y grows
/// downward, a positive angle is clockwise.
using Vector = glm::dvec2;

constexpr double radiansPerTurn = 2 * std::numbers::pi;
constexpr double radiansPerDegree = radiansPerTurn / 360;

inline Vector toVector(Point cell)
{
    return {cell.x, cell.y};
}

/// Rounds to the nearest whole number, without a call into the maths library.
inline int nearest(double value)
{
    constexpr int offset = 1 << 20;
    return static_cast<int>(value + (offset + 0.5)) - offset;
}

inline Point cellOf(Vector place)
{
    return {nearest(place.x), nearest(place.y)};
}

inline Vector middleOf(const Box &box)
{
    return (toVector(box.corner) + toVector(box.end()) - 1.0) / 2.0;
}

inline double cross(Vector first, Vector second)
{
    return first.x * second.y - first.y * second.x;
}

/// Turns a direction a quarter of the way round, clockwise.
template<typename Direction>
constexpr Direction perpendicular(Direction direction)
{
    return {-direction.y, direction.x};
}

struct Rotation
{
    /// Uses only arithmetic, so that it is the same on every machine.
    static Rotation by(double radians);

    Vector operator()(Vector vector) const
    {
        return axis * vector.x + perpendicular(axis) * vector.y;
    }
    Rotation inverse() const { return {{axis.x, -axis.y}}; }

    Vector axis{1, 0}; ///< where the X axis ends up
};

/// Returns a vector of length one. All directions are equally likely.
inline Vector anyDirection(Random &random)
{
    constexpr int steps = 1 << 16;
    return Rotation::by(random.below(steps) * (radiansPerTurn / steps)).axis;
}

} // namespace silt::cells
