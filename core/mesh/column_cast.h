#pragma once

#include "core/base/geometry.h"
#include "core/mesh/mesh.h"

#include <span>

namespace silt {

/// The heights from `bottom` up to, but not including, `top`.
struct Interval
{
    std::int32_t bottom = 0;
    std::int32_t top = 0;

    std::int32_t length() const { return top - bottom; }
    bool contains(std::int32_t height) const { return height >= bottom && height < top; }

    friend bool operator==(Interval, Interval) = default;
};

/// The intervals of height that a mesh fills in each column of a grid, found by casting vertical
/// rays.
class ColumnCast
{
public:
    enum class Fill {
        /// Fills the inside of a closed mesh, along the centre of each column. Parts may overlap.
        Inside,
        /// Fills the inside, and every other part of a column that the surface passes through. So
        /// even the thinnest wall has no gaps, not even for something that moves diagonally.
        Touched,
        /// Fills everything from height 0 up to the surface.
        Beneath,
    };

    static constexpr std::int32_t highest = 1 << 30;

    ColumnCast() = default;
    /// X and Z of the points count columns, and Y counts units of height. Whatever lies outside
    /// `within`, under 0 or over `highest` is left out.
    ColumnCast(std::span<const glm::dvec3> points, std::span<const Triangle> triangles,
               const Box &within, Fill fill);

    /// All columns outside this box are empty.
    const Box &area() const { return m_area; }

    /// Returns a column's intervals, the lowest first.
    std::span<const Interval> at(Point column) const
    {
        if (!m_area.contains(column))
            return {};
        const std::size_t index = m_area.indexOf(column);
        return std::span(m_intervals)
            .subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    Box m_area;
    std::vector<std::uint32_t> m_starts;
    std::vector<Interval> m_intervals;
};

} // namespace silt
