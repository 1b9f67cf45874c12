#pragma once

#include "core/base/tile_map.h"

#include <bit>
#include <span>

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

    /// Returns the first column of a span whose bit is `isSet`, or else the span's end.
    int find(Span span, bool isSet) const
    {
        for (int x = span.begin; x < span.end; x = (x / tileSide + 1) * tileSide) {
            const Word word = m_words[indexOf({x, span.y})];
            if (const Word rest = (isSet ? word : ~word) >> x % tileSide; rest != 0)
                return std::min(x + std::countr_zero(rest), span.end);
        }
        return span.end;
    }

    /// Returns the unbroken run of set bits that a cell is part of.
    Span runAround(Point place) const
    {
        int begin = place.x + 1;
        do
            begin -= std::countl_one(m_words[indexOf({begin - 1, place.y})]
                                     << (tileSide - 1 - (begin - 1) % tileSide));
        while (begin > 0 && begin % tileSide == 0 && has({begin - 1, place.y}));
        return {place.y, begin, find({place.y, place.x, m_columns * tileSide}, false)};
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
