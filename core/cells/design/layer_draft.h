#pragma once

#include "core/cells/design/cell_layer.h"

namespace silt::cells {

/// Collects changes to a layer, copying each tile at most once.
class LayerDraft
{
public:
    explicit LayerDraft(const CellLayer &layer)
        : m_layer(layer)
        , m_tiles(static_cast<std::size_t>(layer.tiles.columns()) * layer.tiles.rows())
        , m_isTileChanged(m_tiles.size())
    {
    }

    LayerCell at(Point cell) const
    {
        const std::unique_ptr<LayerTile> &tile = m_tiles[indexOf(tileOf(cell))];
        return tile ? tile->at(indexInTile(cell)) : m_layer.at(cell);
    }

    void set(Point cell, const LayerCell &value)
    {
        if (at(cell) == value)
            return;
        open(tileOf(cell)).set(indexInTile(cell), value);
        m_isTileChanged[indexOf(tileOf(cell))] = true;
    }

    void fill(Span span, Ink ink)
    {
        for (int x = span.begin; x < span.end; x = (x / tileSide + 1) * tileSide) {
            const Point cell{x, span.y};
            if (!ink && !m_layer.tiles.at(tileOf(cell)))
                continue;
            const int count = std::min(span.end - x, tileSide - x % tileSide);
            if (open(tileOf(cell)).fill(indexInTile(cell), count, ink))
                m_isTileChanged[indexOf(tileOf(cell))] = true;
        }
    }

    /// Returns null if nothing has changed.
    std::shared_ptr<const CellLayer> finish()
    {
        std::shared_ptr<CellLayer> result;
        for (int y = 0; y < m_layer.tiles.rows(); ++y) {
            const auto row = m_isTileChanged.begin() + indexOf({0, y});
            if (std::count(row, row + m_layer.tiles.columns(), true) == 0)
                continue;
            if (!result)
                result = std::make_shared<CellLayer>(m_layer);
            result->tiles.updateRow(y, [&](Point place, const auto &old) {
                return m_isTileChanged[indexOf(place)] ? LayerTile::share(std::move(open(place)))
                                                       : old;
            });
        }
        return result;
    }

private:
    int indexOf(Point place) const { return place.y * m_layer.tiles.columns() + place.x; }

    LayerTile &open(Point place)
    {
        std::unique_ptr<LayerTile> &tile = m_tiles[indexOf(place)];
        if (const auto &old = m_layer.tiles.at(place); !tile)
            tile = std::make_unique<LayerTile>(old ? *old : LayerTile());
        return *tile;
    }

    const CellLayer &m_layer;
    std::vector<std::unique_ptr<LayerTile>> m_tiles;
    std::vector<bool> m_isTileChanged;
};

} // namespace silt::cells
