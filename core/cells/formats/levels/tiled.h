#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/formats/levels/level.h"

#include <QImage>

// Tiled's orthogonal maps, which are read as XML or JSON and written as XML.
namespace silt::cells {

/// Reads a file that a map names. Nothing if there is none; throws `Error` if it may not be read.
using ReadBeside = std::function<std::optional<QByteArray>(const QString &)>;

struct TiledImport
{
    static constexpr int mostCellsATile = 1024;

    /// Across a tile. Without it, what the map asks for, or else one a pixel as far as that fits.
    std::optional<int> cellsATile;
    /// Even for a tile that names its material.
    bool keepsColours = false;
    ReadBeside readBeside;
};

Level readTiledMap(const QByteArray &bytes, const MaterialTable &materials, const TiledImport &how,
                   const Progress &progress = {});

struct TiledExport
{
    QByteArray map;
    QImage tiles;
    Warnings warnings;
};

/// A world of a design, with a tile for each cell. The map looks for its picture of the tiles under
/// `tilesName`.
TiledExport writeTiledMap(const Design &design, const CellSnapshot &world,
                          const QString &tilesName);

} // namespace silt::cells
