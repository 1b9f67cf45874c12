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

/// A mesh as upright rays through a grid of columns meet it.
class Cast
{
public:
    enum class Fill {
        /// What is inside a closed mesh, along the centre of each column. Parts may overlap.
        Inside,
        /// That, and whatever else of a column the surface passes through. No wall is too thin to
        /// be without a gap, even for something that moves diagonally.
        Touched,
        /// Everything from height 0 up to the surface.
        Beneath,
    };

    static constexpr std::int32_t highest = 1 << 30;

    Cast() = default;
    /// X and Z of the points count columns, and Y counts units of height. Whatever lies outside
    /// `within`, under 0 or over `highest` is left out.
    Cast(std::span<const glm::dvec3> points, std::span<const Triangle> triangles, const Box &within,
         Fill fill);

    /// No column outside it has anything.
    const Box &area() const { return m_area; }

    /// The lowest first.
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
