#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace silt {

enum class Axis { X, Y, Z };
inline constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z};

/// A point in a world of any kind, in that world's own units.
struct Place
{
    double x = 0;
    double y = 0;
    double z = 0;

    double &operator[](Axis axis) { return axis == Axis::X ? x : (axis == Axis::Y ? y : z); }
    double operator[](Axis axis) const { return axis == Axis::X ? x : (axis == Axis::Y ? y : z); }
    bool operator==(const Place &) const = default;
};

/// An axis-aligned box. A zone without thickness is a line, or in three dimensions a sheet.
struct Zone
{
    Place low;
    Place high;

    static Zone spanning(const Place &first, const Place &second);

    /// The low sides belong to the zone, and the high sides do not.
    bool contains(const Place &place) const;
    bool touches(const Zone &other) const;
    Place centre() const;
    bool isFlatAlong(Axis axis) const { return low[axis] == high[axis]; }
    /// Returns the axis along which the zone has no thickness, if there is one.
    std::optional<Axis> flatAxis() const;
    /// Returns 1 if a straight move crosses this line toward higher coordinates, -1 if it crosses
    /// the other way, and otherwise 0.
    int crossing(const Place &from, const Place &to) const;

    bool operator==(const Zone &) const = default;
};

} // namespace silt
