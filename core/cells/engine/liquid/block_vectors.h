#pragma once

#include "core/cells/engine/liquid/block_cells.h"
#include "core/cells/engine/state/grid.h"

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace silt::cells {

// A block's cells fit in vectors of 16 bytes, which every processor has. A comparison of such
// vectors gives a mask, whose lanes are -1 where it holds and 0 elsewhere.

/// One plane's bytes of a block, in reading order.
using BlockBytes = std::uint8_t __attribute__((vector_size(16)));
using ByteMask = std::int8_t __attribute__((vector_size(16)));
/// The distances in the upper or the lower two rows of a block.
using HalfBlock = std::int16_t __attribute__((vector_size(16)));
using BlockDistances = std::array<HalfBlock, 2>;
using RowFloats = float __attribute__((vector_size(16)));
using RowInts = std::int32_t __attribute__((vector_size(16)));
using WordPair = std::uint64_t __attribute__((vector_size(16)));

constexpr std::array<int, 2> halves{0, 1};
constexpr int cellsPerHalf = block_cells::count / 2;

template<typename Number>
Number numberAt(const void *address)
{
    Number number = 0;
    std::memcpy(&number, address, sizeof number);
    return number;
}

/// The block has to start within the world, or a cell beyond. Its rows past the margin repeat the
/// last.
inline BlockBytes bytesOf(const Grid &grid, Plane plane, Point corner)
{
    const std::uint8_t *first = grid.row(plane, corner.y) + corner.x;
    const auto row = [&](int y) { return numberAt<std::int32_t>(first + y * grid.stride()); };
    const int last = grid.size().height + Grid::reach - 1 - corner.y;
    return std::bit_cast<BlockBytes>(
        RowInts{row(0), row(1), row(std::min(2, last)), row(std::min(3, last))});
}

/// Adds up the four lanes of 16 bits in a word. The sum has to fit in one.
constexpr int sumOfLanes(std::uint64_t word)
{
    return static_cast<int>(word * 0x0001000100010001U >> 48);
}

/// No lane may be negative.
inline std::array<int, 2> sumsOfRows(HalfBlock values)
{
    const auto rows = std::bit_cast<WordPair>(values);
    return {sumOfLanes(rows[0]), sumOfLanes(rows[1])};
}

/// No lane may be negative.
inline int sumOf(HalfBlock values)
{
    const auto rows = std::bit_cast<WordPair>(values);
    return sumOfLanes(rows[0] + rows[1]);
}

inline int sumOf(BlockBytes bytes)
{
    const auto pairs = std::bit_cast<HalfBlock>(bytes);
    return sumOf((pairs & 0xff) + (pairs >> 8 & 0xff));
}

inline CellSet cellsWhere(ByteMask mask)
{
#ifdef __SSE2__
    return static_cast<CellSet>(_mm_movemask_epi8(std::bit_cast<__m128i>(mask)));
#else
    const WordPair bits = std::bit_cast<WordPair>(mask) & 0x8040201008040201U;
    constexpr std::uint64_t addsBytes = 0x0101010101010101U;
    return static_cast<CellSet>(bits[0] * addsBytes >> 56 | (bits[1] * addsBytes >> 56) << 8);
#endif
}

constexpr HalfBlock bitOfEachCell{1, 2, 4, 8, 16, 32, 64, 128};

inline CellSet cellsWhere(HalfBlock mask, int half)
{
    return static_cast<CellSet>(sumOf(mask & bitOfEachCell) << half * cellsPerHalf);
}

inline HalfBlock maskOf(CellSet cells, int half)
{
    return (static_cast<std::int16_t>(cells >> half * cellsPerHalf) & bitOfEachCell) != 0;
}

inline BlockBytes maskOf(CellSet cells)
{
    constexpr std::uint64_t eachByte = 0x0101010101010101U;
    const WordPair rows{(cells & 0xffU) * eachByte, (cells >> cellsPerHalf & 0xffU) * eachByte};
    return std::bit_cast<BlockBytes>(std::bit_cast<BlockBytes>(rows & 0x8040201008040201U) != 0);
}

inline HalfBlock everywhere(int distance)
{
    return HalfBlock{} + static_cast<std::int16_t>(distance);
}

inline HalfBlock lesserOf(HalfBlock first, HalfBlock second)
{
    return first < second ? first : second;
}

inline HalfBlock within(HalfBlock values, int lowest, int highest)
{
    return lesserOf(values > everywhere(lowest) ? values : everywhere(lowest), everywhere(highest));
}

/// Returns how much of each cell lies under the surface, in `LiquidFlow::surfaceUnit`s.
inline HalfBlock wetSharesAt(HalfBlock distances)
{
    return within(everywhere(LiquidFlow::surfaceUnit / 2) - distances, 0, LiquidFlow::surfaceUnit);
}

/// Adds to the distances that are near the surface, and keeps them near.
inline HalfBlock shiftedBy(HalfBlock distances, int shift)
{
    constexpr int nearest = LiquidFlow::maxDistance - 1;
    return distances == within(distances, -nearest, nearest)
               ? within(distances + everywhere(shift), -nearest, nearest)
               : distances;
}

/// Reads the distances in a block, or those up to a block's side away from each of its cells.
class BlockSurface
{
public:
    BlockSurface(const LiquidFlow &flow, int block)
        : m_first(flow.surfaceIndexOf(flow.cornerOf(block)))
        , m_stride(flow.surfaceStride())
        , m_distances(flow.surface.data())
    {
    }

    std::ptrdiff_t indexOf(Point offset) const { return m_first + offset.y * m_stride + offset.x; }

    HalfBlock at(int half, Point shift = {}) const
    {
        const std::int16_t *upper = m_distances + indexOf(shift + Point{0, 2 * half});
        return std::bit_cast<HalfBlock>(
            WordPair{numberAt<std::uint64_t>(upper), numberAt<std::uint64_t>(upper + m_stride)});
    }

    void set(LiquidFlow &flow, int half, HalfBlock distances) const
    {
        const auto rows = std::bit_cast<WordPair>(distances);
        for (const int y : {0, 1}) {
            const std::uint64_t row = rows[y];
            std::memcpy(&flow.surface[indexOf({0, 2 * half + y})], &row, sizeof row);
        }
    }

    /// Whether all the cells, each shifted alike, have one distance.
    bool isAll(int distance, Point shift = {}) const
    {
        const auto differences = std::bit_cast<WordPair>((at(0, shift) ^ everywhere(distance))
                                                         | (at(1, shift) ^ everywhere(distance)));
        return (differences[0] | differences[1]) == 0;
    }

    /// Whether no surface lies within some cells of the block, fewer than its side.
    bool isFarWithin(int reach) const
    {
        const int distance = m_distances[m_first];
        if (std::abs(distance) != LiquidFlow::maxDistance)
            return false;
        const int step = 2 * reach <= LiquidFlow::blockSide ? 2 * reach : reach;
        for (int y = -reach; y <= reach; y += step) {
            for (int x = -reach; x <= reach; x += step) {
                if (!isAll(distance, {x, y}))
                    return false;
            }
        }
        return true;
    }

private:
    std::ptrdiff_t m_first;
    std::ptrdiff_t m_stride;
    const std::int16_t *m_distances;
};

} // namespace silt::cells
