#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/formats/levels/level.h"

#include <QImage>

// Tiled's orthogonal maps are read as XML or JSON, and written as XML.
namespace silt::cells {

/// Reads a file that a map names. Returns nothing if the file does not exist, and throws `Error` if
/// it may not be read.
using ReadBeside = std::function<std::optional<QByteArray>(const QString &)>;

struct TiledImport
{
    static constexpr int maxCellsPerTile = 1024;

    /// The number of cells across a tile. An empty value means the number that the map asks for, or
    /// else one cell per pixel as far as that fits.
    std::optional<int> cellsPerTile;
    /// If set, even a tile that names its material keeps the colours of its pixels.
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

/// Writes a world of a design as a map, with a tile for each cell. The map looks for its picture of
/// the tiles under `tilesName`.
TiledExport writeTiledMap(const Design &design, const CellSnapshot &world,
                          const QString &tilesName);

} // namespace silt::cells
