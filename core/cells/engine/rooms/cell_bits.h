#pragma once

#include "core/base/tile_map.h"

#include <bit>
#include <span>
#include <utility>

namespace silt::cells {

/// A bit for each cell of a world, with a word for each row of a tile.
class CellBits
{
public:
    using Word = std::uint64_t;
    static_assert(tileSide == 64);

    explicit CellBits(Size cells)
        : m_columns(divideRoundingUp(cells.width, tileSide))
        , m_words(static_cast<std::size_t>(m_columns) * cells.height)
    {
    }

    std::span<Word> words() { return m_words; }
    std::span<const Word> words() const { return m_words; }
    Word &wordAt(Point place) { return m_words[indexOf(place)]; }
    /// Returns the cell of a word's lowest bit.
    Point originOf(std::size_t word) const
    {
        return {static_cast<int>(word % m_columns) * tileSide, static_cast<int>(word / m_columns)};
    }

    bool has(Point place) const { return (m_words[indexOf(place)] >> place.x % tileSide & 1) != 0; }

    /// Calls `visit(span)` for each unbroken run of set bits, in reading order.
    template<typename Visit>
    void forEachRun(const Visit &visit) const
    {
        Span run;
        for (auto word = m_words.begin(); word != m_words.end(); ++run.y) {
            Word isInRun = 0;
            for (int x = 0; x < m_columns * tileSide; x += tileSide, ++word) {
                for (Word edges = *word ^ (*word << 1 | isInRun); edges != 0; edges &= edges - 1) {
                    run.begin = std::exchange(run.end, x + std::countr_zero(edges));
                    if (isInRun != 0)
                        visit(run);
                    isInRun ^= 1;
                }
            }
            if (isInRun != 0)
                visit(Span{run.y, run.end, m_columns * tileSide});
        }
    }

    void flip(Span span)
    {
        for (int x = span.begin; x < span.end; x = (x / tileSide + 1) * tileSide) {
            const int count = std::min(span.end - x, tileSide - x % tileSide);
            wordAt({x, span.y}) ^= ~Word{} >> (tileSide - count) << x % tileSide;
        }
    }

private:
    std::size_t indexOf(Point place) const
    {
        return static_cast<std::size_t>(place.y) * m_columns
               + static_cast<unsigned>(place.x) / tileSide;
    }

    int m_columns;
    std::vector<Word> m_words;
};

} // namespace silt::cells
