#pragma once

#include "core/mesh/column_cast.h"

namespace silt::terrain {

/// Heights are whole numbers, so that matter is conserved exactly. Their unit is a fixed fraction
/// of a column's width, so that a slope is the same number at any scale.
using Height = std::int32_t;
constexpr Height columnWidth = 1 << 14;
constexpr Height highest = ColumnCast::highest;

/// A sum of heights.
using Volume = std::int64_t;

/// An index into the scene's materials, or one of the special values below.
enum class MaterialId : std::uint8_t {
    Air = 254,    ///< only in a layer, where it hides the layers below
    Object = 255, ///< only in a live world, where an object is
};

constexpr int maxMaterials = 64;

constexpr bool isMatter(MaterialId id)
{
    return static_cast<int>(id) < maxMaterials;
}

struct HeightSpan
{
    Height bottom = 0;
    Height top = 0;
    MaterialId material{};

    Height thickness() const { return top - bottom; }
    Interval heights() const { return {bottom, top}; }

    friend bool operator==(const HeightSpan &, const HeightSpan &) = default;
};

/// A column's spans are sorted lowest first. None is empty or overlaps another, and two that touch
/// differ in material.
using Column = std::span<const HeightSpan>;

/// Returns the gap that contains `level`, or the gap above the span that contains it. The gap may
/// be empty.
inline Interval gapAt(Column column, Height level)
{
    Height floor = 0;
    for (const HeightSpan &span : column) {
        if (span.bottom > level)
            return {floor, span.bottom};
        floor = span.top;
    }
    return {floor, highest};
}

/// Returns the floor of a gap, choosing the floor nearest to `level`.
inline Height surfaceNear(Column column, Height level)
{
    Height best = -highest;
    Height floor = 0;
    const auto consider = [&] {
        if (best < 0 || std::abs(floor - level) <= std::abs(best - level))
            best = floor;
    };
    for (const HeightSpan &span : column) {
        if (span.bottom > floor)
            consider();
        floor = span.top;
    }
    consider();
    return best;
}

/// Returns null if there is air at `level`.
inline const HeightSpan *spanAt(Column column, Height level)
{
    for (const HeightSpan &span : column) {
        if (span.heights().contains(level))
            return &span;
    }
    return nullptr;
}

/// Returns the highest span that is neither air nor an object, or null if there is none.
inline const HeightSpan *topMatterOf(Column column)
{
    for (auto span = column.rbegin(); span != column.rend(); ++span) {
        if (isMatter(span->material))
            return &*span;
    }
    return nullptr;
}

inline Height topOf(Column column)
{
    const HeightSpan *span = topMatterOf(column);
    return span ? span->top : 0;
}

/// How much there is of each material.
struct Volumes
{
    std::array<Volume, maxMaterials> each{};

    Volume &operator[](MaterialId id) { return each[static_cast<std::size_t>(id)]; }
    Volume operator[](MaterialId id) const { return each[static_cast<std::size_t>(id)]; }

    void add(Column column, int factor = 1)
    {
        for (const HeightSpan &span : column) {
            if (isMatter(span.material))
                (*this)[span.material] += Volume{factor} * span.thickness();
        }
    }

    bool operator==(const Volumes &) const = default;
};

} // namespace silt::terrain
