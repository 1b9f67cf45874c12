#pragma once

#include "core/base/tile_map.h"
#include "core/terrain/engine/column.h"

namespace silt::terrain {

class ColumnTile
{
public:
    using Flat = std::int32_t;

    ColumnTile() = default;
    explicit ColumnTile(const std::vector<Flat> &flattened);
    /// Lists, for each column, its number of spans and then the bottom, top and material of each.
    std::vector<Flat> flattened() const;

    Column at(int index) const
    {
        return {m_spans.data() + m_slots[index].first, m_slots[index].count};
    }
    /// Whether any span of a column has air beneath it.
    bool hasGap(int index) const { return m_slots[index].hasGap != 0; }

    /// `column` must not point into this tile.
    void set(int index, Column column);
    /// Moves the top of a span. The top must stay above the span's bottom and below the next span.
    void raise(int index, std::size_t span, Height by)
    {
        m_spans[m_slots[index].first + span].top += by;
    }

    /// Drops the spans that no column uses any more.
    void compact();
    std::size_t bytes() const { return sizeof(*this) + m_spans.capacity() * sizeof(HeightSpan); }

private:
    struct Slot
    {
        std::uint32_t first = 0;
        std::uint32_t count : 31 = 0;
        std::uint32_t hasGap : 1 = 0;
    };

    std::array<Slot, tileArea> m_slots;
    std::vector<HeightSpan> m_spans;
    std::size_t m_usedSpans = 0;
};

using ColumnTiles = TileMap<ColumnTile>;

inline Column columnAt(const ColumnTiles &tiles, Point place)
{
    const ColumnTiles::Pointer &tile = tiles.at(tileOf(place));
    return tile ? tile->at(indexInTile(place)) : Column();
}

/// Columns that can be changed. A tile of the source map is copied on the first write to it, so a
/// live world and its snapshots share the tiles that have not changed.
class Ground
{
public:
    explicit Ground(ColumnTiles tiles);

    Size size() const { return m_published.cells(); }
    Box area() const { return {{}, size()}; }

    const ColumnTile &tileAt(Point place) const { return *m_current[slotOf(place)]; }
    /// The result is valid until the next change to the column's tile.
    Column at(Point place) const { return tileAt(place).at(indexOf(place)); }
    bool hasGap(Point place) const { return tileAt(place).hasGap(indexOf(place)); }

    ColumnTile &ownTileAt(Point place)
    {
        ColumnTile *own = m_owned[slotOf(place)].get();
        return own ? *own : copyTileAt(place);
    }
    void set(Point place, Column column) { ownTileAt(place).set(indexOf(place), column); }

    /// Returns the current columns as tiles that later changes do not affect.
    const ColumnTiles &publish();

    static int indexOf(Point place)
    {
        return (place.y & (tileSide - 1)) * tileSide + (place.x & (tileSide - 1));
    }

private:
    ColumnTile &copyTileAt(Point place);
    std::size_t slotOf(Point place) const
    {
        return static_cast<std::size_t>(place.y) / tileSide * m_tilesAcross
               + static_cast<std::size_t>(place.x) / tileSide;
    }

    ColumnTiles m_published;
    std::size_t m_tilesAcross;
    std::vector<const ColumnTile *> m_current;
    std::vector<std::shared_ptr<ColumnTile>> m_owned;
    std::vector<bool> m_isRowChanged;
};

} // namespace silt::terrain
