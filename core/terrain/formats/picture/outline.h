#pragma once

#include "core/terrain/engine/column.h"

// These helpers find the surface between two columns. The places where matter meets air in either
// column are sorted by height and paired off. Between the two of a pair only one column is solid,
// so the surface has to join them.

namespace silt::terrain {

/// A height in a column at which matter meets air.
struct End
{
    Height height = 0;
    bool isTop = false;
    MaterialId material{};
};

/// Appends a column's ends, the lowest first.
inline void addEnds(Column column, std::vector<End> &ends)
{
    for (std::size_t index = 0; index < column.size(); ++index) {
        const HeightSpan &span = column[index];
        if (index == 0 || column[index - 1].top < span.bottom)
            ends.push_back({span.bottom, false, span.material});
        if (index + 1 == column.size() || column[index + 1].bottom > span.top)
            ends.push_back({span.top, true, span.material});
    }
}

/// An end of one of two columns.
struct EndOf
{
    int side = 0;
    const End *end = nullptr;
};

/// Calls `visit(lower, upper)` for each pair.
template<typename Visit>
void forEachPair(std::array<std::span<const End>, 2> sides, const Visit &visit)
{
    const auto next = [&] {
        const int side =
            sides[0].empty() || (!sides[1].empty() && sides[1][0].height < sides[0][0].height) ? 1
                                                                                               : 0;
        const EndOf found{side, sides[side].data()};
        sides[side] = sides[side].subspan(1);
        return found;
    };
    while (!sides[0].empty() || !sides[1].empty()) {
        const EndOf lower = next();
        visit(lower, next());
    }
}

/// Returns the heights of the wall between a pair of ends, which stops a little short of each. If
/// the ends are too close for a wall, both heights are their midpoint. `spacing` is the distance
/// between the columns.
inline Interval wallBetween(Height lower, Height upper, Height spacing)
{
    const Height inset = (upper - lower) / 3 > spacing ? spacing / 2 : (upper - lower) / 2;
    return inset == (upper - lower) / 2 ? Interval{lower + inset, lower + inset}
                                        : Interval{lower + inset, upper - inset};
}

} // namespace silt::terrain
