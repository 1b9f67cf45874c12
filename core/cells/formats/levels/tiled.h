#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/formats/levels/level.h"
#include "core/cells/formats/levels/named_files.h"

#include <QDir>
#include <QImage>

// Tiled's orthogonal maps are read as XML or JSON, and written as XML.
namespace silt::cells {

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
    QImage tiles; ///< null if the map needs none of Silt's
    Warnings warnings;
    QStringList namedFiles; ///< the map's own tilesets, templates and pictures
};

/// Writes a world of a design as a map, with a tile for each cell. The map looks for its picture of
/// the tiles under `tilesName`.
TiledExport writeTiledMap(const Design &design, const CellSnapshot &world,
                          const QString &tilesName);
/// Writes a design as the map that it was imported from, for a file in `folder`. Only what has been
/// changed gets Silt's tiles. Throws `Error`.
TiledExport writeIntoSourceMap(const Design &design, const SourceMap &source, const QDir &folder,
                               const QString &tilesName);
/// Whether the world is the design's own, rather than that of a run.
bool isAtDesign(const CellSnapshot &world, const Design &design);

} // namespace silt::cells
