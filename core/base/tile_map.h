#pragma once

#include "core/base/geometry.h"

#include <memory>
#include <vector>

namespace silt {

constexpr int tileSide = 64;
constexpr int tileArea = tileSide * tileSide;

constexpr Point tileOf(Point cell)
{
    return {cell.x / tileSide, cell.y / tileSide};
}

constexpr Point originOf(Point tile)
{
    return {tile.x * tileSide, tile.y * tileSide};
}

constexpr int indexInTile(Point cell)
{
    return cell.y % tileSide * tileSide + cell.x % tileSide;
}

/// A sparse grid of immutable square tiles. Copies share their rows and tiles, so a version that
/// differs in a few tiles costs only those, and comparing pointers tells what changed.
template<typename Tile>
class TileMap
{
public:
    /// A null pointer means an empty tile.
    using Pointer = std::shared_ptr<const Tile>;
    using Row = std::vector<Pointer>;

    TileMap() = default;

    explicit TileMap(Size cells)
        : m_cells(cells)
        , m_rows(rows(), std::make_shared<const Row>(columns()))
    {
    }

    Size cells() const { return m_cells; }
    int columns() const { return divideRoundingUp(m_cells.width, tileSide); }
    int rows() const { return divideRoundingUp(m_cells.height, tileSide); }

    /// How much of a tile lies inside the map.
    Size extentOf(Point tile) const
    {
        const Point origin = originOf(tile);
        return {std::min(tileSide, m_cells.width - origin.x),
                std::min(tileSide, m_cells.height - origin.y)};
    }

    const Pointer &at(Point tile) const { return (*m_rows[tile.y])[tile.x]; }

    bool sharesRow(const TileMap &other, int y) const { return m_rows[y] == other.m_rows[y]; }

    /// Replaces each tile of a row with `update(tile's place, tile)`. Threads may update different
    /// rows at once.
    template<typename Update>
    void updateRow(int y, const Update &update)
    {
        Row row = *m_rows[y];
        for (int x = 0; x < columns(); ++x)
            row[x] = update(Point{x, y}, row[x]);
        if (row != *m_rows[y])
            m_rows[y] = std::make_shared<const Row>(std::move(row));
    }

    void set(Point tile, const Pointer &value)
    {
        updateRow(tile.y,
                  [&](Point place, const Pointer &old) { return place == tile ? value : old; });
    }

    /// Calls `visit(tile's place, tile)` for every tile that is there, in reading order.
    template<typename Visit>
    void forEachTile(const Visit &visit) const
    {
        for (int y = 0; y < rows(); ++y) {
            for (int x = 0; x < columns(); ++x) {
                if (const Pointer &tile = at({x, y}))
                    visit(Point{x, y}, *tile);
            }
        }
    }

    /// Returns the memory that this map does not share with another version.
    std::size_t bytesBeyond(const TileMap &other) const
    {
        const bool isAlike = m_cells == other.m_cells;
        std::size_t bytes = sizeof(*this) + m_rows.size() * sizeof(Pointer);
        for (int y = 0; y < rows(); ++y) {
            if (isAlike && sharesRow(other, y))
                continue;
            bytes += columns() * sizeof(Pointer);
            for (int x = 0; x < columns(); ++x) {
                if (const Pointer &tile = at({x, y});
                    tile && !(isAlike && tile == other.at({x, y})))
                    bytes += tile->bytes();
            }
        }
        return bytes;
    }

private:
    Size m_cells;
    std::vector<std::shared_ptr<const Row>> m_rows;
};

/// Calls `visit(cell, its index in the tile)` for each cell of a tile that lies inside the map.
template<typename Tile, typename Visit>
void forEachCell(const TileMap<Tile> &map, Point tile, const Visit &visit)
{
    const Point origin = originOf(tile);
    const Size extent = map.extentOf(tile);
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < extent.width; ++x)
            visit(origin + Point{x, y}, y * tileSide + x);
    }
}

} // namespace silt
