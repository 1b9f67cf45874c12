#include "core/runtime/ray.h"

#include <glm/common.hpp>

namespace silt::cells {

std::optional<RayHit> firstHit(Size world, Vector from, Vector to,
                               const std::function<bool(Point)> &stops)
{
    const Vector way = to - from;
    const Vector side = glm::sign(way);
    const Vector last(world.width - 1, world.height - 1);
    Vector cell = glm::floor(from + 0.5);
    Vector normal{};
    // This is the share of the way at which the ray leaves the present cell along an axis.
    const auto exitAlong = [&](int axis) {
        return side[axis] == 0 ? 2 : (cell[axis] + side[axis] / 2 - from[axis]) / way[axis];
    };
    const auto isPast = [&](int axis) {
        return (cell[axis] < 0 && side[axis] <= 0) || (cell[axis] > last[axis] && side[axis] >= 0);
    };
    for (double share = 0; share <= 1 && !isPast(0) && !isPast(1);) {
        if (const Point place{static_cast<int>(cell.x), static_cast<int>(cell.y)};
            world.contains(place) && stops(place))
            return RayHit{place, share * length(way), normal};
        const int axis = exitAlong(0) <= exitAlong(1) ? 0 : 1;
        share = exitAlong(axis);
        cell[axis] += side[axis];
        normal = {};
        normal[axis] = -side[axis];
    }
    return std::nullopt;
}

} // namespace silt::cells
