#pragma once

#include "core/base/geometry.h"
#include "core/mesh/mesh.h"

#include <algorithm>
#include <glm/vec2.hpp>

namespace silt::slicing {

using Corners = std::array<glm::dvec3, 3>;

/// This limit lies far outside any grid, yet keeps products of fixed-point coordinates exact.
constexpr double farthest = 1 << 20;

inline int columnOf(double coordinate)
{
    const double near = std::clamp(coordinate, -farthest, farthest);
    const int truncated = static_cast<int>(near);
    return truncated - (near < truncated ? 1 : 0);
}

struct Range
{
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    void include(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// Finds the heights that triangles have over each column that they touch.
class Slicer
{
public:
    /// Calls `visit(column, heights)` for each of `columns` that the triangle touches.
    template<typename Visit>
    void slice(Corners corners, const Box &columns, const Visit &visit)
    {
        std::ranges::sort(corners, {}, [](const glm::dvec3 &corner) { return corner.z; });
        const auto &[first, middle, last] = corners;
        const auto crossing = [](const glm::dvec3 &from, const glm::dvec3 &to, double z) {
            const glm::dvec2 start(from);
            return z >= to.z
                       ? glm::dvec2(to)
                       : start
                             + (glm::dvec2(to) - start)
                                   * std::max((z - from.z) / std::max(to.z - from.z, 1e-300), 0.0);
        };
        // Returns the (x, y) at which a line of constant z enters and leaves the triangle.
        const auto sectionAt = [&](double z) {
            return std::array{crossing(corners[0], corners[2], z),
                              z < corners[1].z ? crossing(corners[0], corners[1], z)
                                               : crossing(corners[1], corners[2], z)};
        };
        std::array near = first.z >= columns.corner.y
                              ? std::array{glm::dvec2(first), glm::dvec2(first)}
                              : sectionAt(columns.corner.y);
        for (int z = columns.corner.y; z < columns.end().y; ++z) {
            const std::array far = sectionAt(z + 1);
            const bool hasMiddle = middle.z >= z && middle.z <= z + 1;
            const Box row = sliceRow(
                {near[0], near[1], hasMiddle ? glm::dvec2(middle) : near[1], far[1], far[0]},
                Box{{columns.corner.x, z}, {columns.size.width, 1}});
            row.forEach([&](Point column) { visit(column, m_heights[column.x - row.corner.x]); });
            near = far;
        }
    }

private:
    /// A convex outline has its extreme heights at its corners and where it crosses into another
    /// column.
    Box sliceRow(const std::array<glm::dvec2, 5> &outline, const Box &within)
    {
        std::array<int, 5> columns{};
        std::ranges::transform(outline, columns.begin(),
                               [](glm::dvec2 point) { return columnOf(point.x); });
        const auto [minimum, maximum] = std::ranges::minmax(columns);
        const int begin = std::max(minimum, within.corner.x);
        const int end = std::min(maximum + 1, within.end().x);
        m_heights.assign(std::max(end - begin, 0), {});
        const auto include = [&](int column, double height) {
            if (column >= begin && column < end)
                m_heights[column - begin].include(height);
        };
        for (std::size_t from = outline.size() - 1, to = 0; to < outline.size(); from = to++) {
            include(columns[to], outline[to].y);
            if (columns[from] == columns[to])
                continue;
            const double slope =
                (outline[to].y - outline[from].y) / (outline[to].x - outline[from].x);
            const auto [left, right] = std::minmax(columns[from], columns[to]);
            for (int border = std::max(left + 1, begin); border <= std::min(right, end); ++border) {
                const double height = outline[from].y + slope * (border - outline[from].x);
                include(border - 1, height);
                include(border, height);
            }
        }
        return {{begin, within.corner.y}, {std::max(end - begin, 0), 1}};
    }

    std::vector<Range> m_heights;
};

} // namespace silt::slicing
