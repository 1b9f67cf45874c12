#pragma once

#include "core/cells/engine/bodies/vector.h"

#include <optional>

// These work on any set of cells, given as a test `isSolid(cell)`: the world's, or a body's own.

namespace silt::cells {

struct RayHit
{
    Point cell;
    Point face;   ///< the outward direction of the cell's side that was hit
    Vector point; ///< on that side
};

/// Returns the nearest way out of a solid along an axis, unless it is deep inside.
template<typename Test>
std::optional<RayHit> wayOutOf(const Test &isSolid, Vector from)
{
    constexpr int maxDepth = 3;
    std::optional<RayHit> best;
    double least = maxDepth + 1;
    for (const Point face : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
        Point cell = cellOf(from);
        for (int step = 0; step <= maxDepth && isSolid(cell + face); ++step)
            cell = cell + face;
        const double depth = dot(toVector(cell) - from, toVector(face)) + 0.5;
        if (depth < least && !isSolid(cell + face)) {
            least = depth;
            best = {cell, face, from + toVector(face) * depth};
        }
    }
    return best;
}

/// Follows a ray from cell to cell along one axis at a time, so that it cannot pass a diagonal
/// wall.
template<typename Test>
std::optional<RayHit> castRay(const Test &isSolid, Vector from, Vector direction, double length)
{
    Point cell = cellOf(from);
    if (isSolid(cell))
        return wayOutOf(isSolid, from);
    const Point step{direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1};
    const Vector pace = 1.0 / max(abs(direction), 1e-9);
    Vector next = (0.5 + (toVector(cell) - from) * toVector(step)) * pace;
    while (std::min(next.x, next.y) <= length) {
        const int axis = next.x < next.y ? 0 : 1;
        const Point move = axis == 0 ? Point{step.x, 0} : Point{0, step.y};
        cell = cell + move;
        if (isSolid(cell))
            return RayHit{cell, move * -1, from + direction * next[axis]};
        next[axis] += pace[axis];
    }
    return std::nullopt;
}

/// Follows a surface for some cells to one side, and returns how far it rises toward `face`.
/// Returns nothing where it turns more steeply than two cells in one.
template<typename Test>
std::optional<int> riseAlong(const Test &isSolid, Point cell, Point face, Point side, int reach)
{
    int rise = 0;
    for (int step = 0; step < reach; ++step) {
        cell = cell + side;
        const int way = isSolid(cell) ? 1 : -1;
        // A thin wall that slopes may lie above the place beside it.
        const int first = way < 0 && isSolid(cell + face) ? 1 : 0;
        int change = first;
        const auto isTop = [&] {
            return isSolid(cell + face * change) && !isSolid(cell + face * (change + 1));
        };
        for (; !isTop(); change += first > 0 ? 1 : way) {
            if (std::abs(change) == 2)
                return std::nullopt;
        }
        cell = cell + face * change;
        rise += change;
    }
    return rise;
}

/// Returns the outward normal of a surface, if it is straight for some cells on both sides of a
/// hit. `toward` points roughly out of the surface.
template<typename Test>
std::optional<Vector> slopeAt(const Test &isSolid, const RayHit &hit, Vector toward, int reach)
{
    const Point aside = perpendicular(hit.face);
    const Point other = dot(toVector(aside), toward) > 0 ? aside : aside * -1;
    for (const Point face : {hit.face, other, other * -1}) {
        if (isSolid(hit.cell + face))
            continue;
        const Point side = perpendicular(face);
        const std::optional<int> ahead = riseAlong(isSolid, hit.cell, face, side, reach);
        const std::optional<int> behind =
            ahead ? riseAlong(isSolid, hit.cell, face, side * -1, reach) : std::nullopt;
        if (!behind || std::abs(*ahead + *behind) > 1 + reach / 4)
            continue;
        const Vector normal = normalize(toVector(face * (2 * reach) + side * (*behind - *ahead)));
        if (dot(normal, toVector(hit.face)) >= 0 && dot(normal, toward) > 0)
            return normal;
    }
    return std::nullopt;
}

} // namespace silt::cells
