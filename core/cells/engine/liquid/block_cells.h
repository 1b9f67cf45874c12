#pragma once

#include "core/cells/engine/liquid/liquid_flow.h"

#include <bit>

namespace silt::cells {

/// A set of the 16 cells of a block, with a bit for each in reading order.
using CellSet = std::uint16_t;

namespace block_cells {

constexpr int count = LiquidFlow::blockSide * LiquidFlow::blockSide;
constexpr CellSet all = 0xffff;
constexpr CellSet topRow = 0x000f;
constexpr CellSet leftColumn = 0x1111;

constexpr Point offsetOf(int cell)
{
    return {cell % LiquidFlow::blockSide, cell / LiquidFlow::blockSide};
}

constexpr int sizeOf(CellSet cells)
{
    unsigned sums = cells - (cells >> 1 & 0x5555U);
    sums = (sums & 0x3333U) + (sums >> 2 & 0x3333U);
    sums = (sums + (sums >> 4)) & 0x0f0fU;
    return static_cast<int>((sums + (sums >> 8)) & 0x1fU);
}

// Each counts the cells of a set that touch one of another, in the block to the right or below.

constexpr int pairsAcross(unsigned left, unsigned right)
{
    return static_cast<int>((left >> 3 & right & leftColumn) * leftColumn >> 12 & 7);
}

constexpr int pairsDown(unsigned upper, unsigned lower)
{
    const unsigned pairs = upper >> 12 & lower;
    return static_cast<int>((pairs & 1) + (pairs >> 1 & 1) + (pairs >> 2 & 1) + (pairs >> 3));
}

template<typename Visit>
void forEach(CellSet cells, const Visit &visit)
{
    for (unsigned rest = cells; rest != 0; rest &= rest - 1)
        visit(std::countr_zero(rest));
}

/// Returns the cells of `within` that the first of them can reach without a diagonal step.
constexpr CellSet firstPartOf(CellSet within)
{
    unsigned part = within & -within;
    for (unsigned before = 0; part != before;) {
        before = part;
        part |= ((part << 1 & ~leftColumn) | (part & ~leftColumn) >> 1 | part << 4 | part >> 4)
                & within;
    }
    return static_cast<CellSet>(part);
}

} // namespace block_cells

} // namespace silt::cells
