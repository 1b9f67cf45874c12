#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/formats/levels/tiled/tilesets.h"

#include <QHash>

// A square of cells becomes a tile that shows them. Its property `material` says what they are, or
// `silt.cells` if they differ, as in "4x2 .*3 sand:powder*1 +wall:fixed*4". That has the size, and
// then runs in reading order. A dot is no cell, and a plus one that has its pixel's colour.
namespace silt::cells {

/// Makes a tileset of the squares of cells that it is given.
class CellTileset
{
public:
    CellTileset(Gid firstGid, QSize tilePixels, MaterialsPointer materials);

    /// Returns 0 for a square without cells. Equal squares share a tile. Throws `Error`.
    Gid tileFor(const CellLayer &layer, const Box &square);

    bool isEmpty() const { return m_tiles.empty(); }
    /// Writes the `<tileset>` element, and returns its picture.
    QImage write(QXmlStreamWriter &xml, const QString &pictureName) const;

private:
    struct Tile
    {
        std::vector<TypedProperty> properties;
        QImage picture;
    };

    std::vector<TypedProperty> describe(std::span<const LayerCell> cells, Size size) const;

    Gid m_firstGid;
    QSize m_tilePixels;
    MaterialsPointer m_materials;
    std::vector<Tile> m_tiles;
    QHash<QByteArray, Gid> m_gids; ///< by the inks and tints of the cells
};

/// Splits a tile with `silt.cells` into one for each sort of cell. Any other tile stays whole.
/// Throws `Error`.
std::vector<MapTile> splitByMaterial(const MapTile &tile, WorkBudget &budget);

} // namespace silt::cells
