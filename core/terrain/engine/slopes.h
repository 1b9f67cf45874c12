#pragma once

#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

/// The four neighbours at a column's sides come first, then the four at its corners.
constexpr std::array<Point, 8> neighbours{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

/// In each round, the excess height above a neighbour is shifted right by this to give what slides
/// there. With eight neighbours, no span can then lose more than it has, and no gap gets more than
/// it holds.
constexpr int slidingShift = 3;
/// A slope gives way only when it is too steep by this much, so that heaps come to rest.
constexpr Height slack = columnWidth / 128;

/// The tops of a patch's columns, and of a ring of columns around them.
struct Slopes
{
    static constexpr int side = patchSide + 2;
    using Plane = std::array<std::int32_t, std::size_t{side} * side>;

    static constexpr int indexOf(Point inPatch) { return (inPatch.y + 1) * side + inPatch.x + 1; }

    /// Works out what slides from the plain columns of a patch. A column is plain if it has no gap
    /// in or beside it, exposes only its top span, and spills only onto the same material.
    Slopes(const LiveState &live, const Activity::Patch &patch, Simd simd);

    /// How much each top rises.
    Plane rise{};
    /// A bit for each column that gives or takes, row by row from the ring's corner. One that
    /// passes on all that it gets has to stay awake too.
    std::array<std::uint32_t, side> moving{};
    /// The columns that are not plain, which are left to the general rule.
    PatchColumns intricate{};
};

} // namespace silt::terrain
