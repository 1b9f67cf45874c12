#include "core/cells/engine/bodies/outline.h"

#include "core/cells/engine/bodies/body_shape.h"
#include "core/cells/engine/bodies/body_tuning.h"

namespace silt::cells {
namespace {

using Loop = std::vector<OutlineEdge>;

/// Cells that touch only at a corner count as joined, so the loop passes from one to the other.
Loop traceLoop(const BodyShape &shape, Point firstCell, Point firstOutward)
{
    Loop loop;
    Point cell = firstCell;
    Point outward = firstOutward;
    do {
        const Vector normal = toVector(outward);
        loop.push_back({cell, outward, {toVector(cell) + normal / 2.0 - shape.centre(), normal}});
        const Point along = perpendicular(outward);
        if (shape.has(cell + along + outward)) {
            cell = cell + along + outward;
            outward = along * -1;
        } else if (shape.has(cell + along)) {
            cell = cell + along;
        } else {
            outward = along;
        }
    } while (cell != firstCell || outward != firstOutward);
    return loop;
}

template<typename Item>
const Item &around(const std::vector<Item> &loop, int index)
{
    const int count = static_cast<int>(loop.size());
    return loop[(index + count) % count];
}

/// Returns whether a corner follows each edge.
std::vector<std::uint8_t> findCorners(const Loop &loop)
{
    const int count = static_cast<int>(loop.size());
    const int reach = std::min(tuning::cornerEdges, count / 4);
    std::vector<double> cosines(count, 1);
    for (int index = 0; index < count; ++index) {
        if (loop[index].outward == around(loop, index + 1).outward)
            continue;
        Vector before{};
        Vector after{};
        for (int step = 0; step < reach; ++step) {
            before += toVector(around(loop, index - step).outward);
            after += toVector(around(loop, index + 1 + step).outward);
        }
        const double lengths = length(before) * length(after);
        cosines[index] = lengths > 0 ? dot(before, after) / lengths : -1;
    }
    std::vector<std::uint8_t> isCorner(count);
    for (int index = 0; index < count; ++index) {
        isCorner[index] = cosines[index] < tuning::cornerCosine
                          && std::ranges::all_of(
                              std::array{-2, -1, 1, 2},
                              [&](int step) {
                                  return cosines[index] <= around(cosines, index + step)
                                         || around(loop, index + step).cell == loop[index].cell;
                              });
    }
    return isCorner;
}

void smooth(Loop &loop, std::vector<SurfacePoint> &corners)
{
    const std::vector<std::uint8_t> isCorner = findCorners(loop);
    const Loop raw = loop;
    for (int index = 0; index < std::ssize(loop); ++index) {
        int before = 0;
        int after = 0;
        while (before < tuning::smoothedEdges && !around(isCorner, index - before - 1))
            ++before;
        while (after < tuning::smoothedEdges && !around(isCorner, index + after))
            ++after;
        const int even = std::min(before, after);
        SurfacePoint sum{{}, raw[index].surface.normal / 100.0};
        for (int step = -before; step <= after; ++step) {
            sum.normal += around(raw, index + step).surface.normal;
            sum.point +=
                std::abs(step) <= even ? around(raw, index + step).surface.point : Vector();
        }
        loop[index].surface = {sum.point / (2.0 * even + 1), normalize(sum.normal)};

        const Point along = perpendicular(raw[index].outward);
        if (isCorner[index] && around(raw, index + 1).outward == along)
            corners.push_back({raw[index].surface.point + toVector(along) / 2.0,
                               normalize(toVector(raw[index].outward + along))});
    }
}

std::optional<Circle> circleThrough(const Loop &loop)
{
    const auto count = static_cast<double>(loop.size());
    Circle circle{};
    for (const OutlineEdge &edge : loop)
        circle.centre += edge.surface.point / count;
    for (const OutlineEdge &edge : loop)
        circle.radius += distance(edge.surface.point, circle.centre) / count;
    const double tolerance = std::min(tuning::roundTolerance, circle.radius / 8);
    const bool isRound = std::ranges::all_of(loop, [&](const OutlineEdge &edge) {
        return std::abs(distance(edge.surface.point, circle.centre) - circle.radius) < tolerance;
    });
    return isRound && circle.radius >= tuning::minRoundRadius ? std::optional(circle)
                                                              : std::nullopt;
}

} // namespace

Outline traceOutline(const BodyShape &shape)
{
    constexpr Point upward{0, -1};
    Outline outline;
    // Every loop has an edge that faces up, so only those need be remembered.
    std::vector<bool> isTraced(shape.bounds().size.area());
    for (const auto &[cell, material] : shape.cells()) {
        if (shape.has(cell + upward) || isTraced[shape.bounds().indexOf(cell)])
            continue;
        Loop &loop = outline.loops.emplace_back(traceLoop(shape, cell, upward));
        for (const OutlineEdge &edge : loop) {
            if (edge.outward == upward)
                isTraced[shape.bounds().indexOf(edge.cell)] = true;
        }
        if (outline.loops.size() > 1 || !(outline.rim = circleThrough(loop))) {
            smooth(loop, outline.corners);
            continue;
        }
        for (OutlineEdge &edge : loop) {
            const Vector normal = normalize(edge.surface.point - outline.rim->centre);
            edge.surface = {outline.rim->centre + normal * outline.rim->radius, normal};
        }
    }
    return outline;
}

} // namespace silt::cells
