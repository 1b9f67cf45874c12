#pragma once

#include "core/terrain/engine/field.h"

namespace silt::terrain {

/// Those beside a column, and then those at its corners.
constexpr std::array<Point, 8> neighbours{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

/// Of what stands too high above a neighbour, this part slides to it in a round. With eight
/// neighbours, no span can then lose more than it has, and no gap gets more than it holds.
constexpr int slidingShift = 3;
/// A slope gives way only when it is too steep by this much, so that heaps come to rest.
constexpr Height slack = columnWidth / 128;

/// The tops of a patch's columns, and of a ring of columns around them.
struct Slopes
{
    static constexpr int side = patchSide + 2;
    using Plane = std::array<std::int32_t, std::size_t{side} * side>;

    static constexpr int indexOf(Point inPatch) { return (inPatch.y + 1) * side + inPatch.x + 1; }

    /// Settles what slides from the plain columns of a patch: those with no gap in or beside them,
    /// that show nothing but their top span, and that spill only onto the same material.
    Slopes(const Field &field, const Box &patch, Simd simd);

    /// How much each top rises.
    Plane rise{};
    /// Not zero for the columns that are not plain, and are left to the general rule.
    Plane isIntricate{};
};

} // namespace silt::terrain
