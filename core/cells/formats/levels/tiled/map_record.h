#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/formats/levels/tiled/map_frame.h"

namespace silt::cells {

/// How a layer's squares lie on the cells of a scene.
struct SquareGrid
{
    Box cellsOf(Point square) const;
    Box squaresUnder(const Box &cells) const;
    /// Returns a number for what each square of the scene holds, which is 0 for nothing. It stays
    /// the same when the materials are renumbered.
    TileGrid checksumsOf(const CellLayer &layer, const MaterialTable &materials) const;

    Point corner; ///< of the square at 0, 0
    Size square;
};

/// The cells that the tiles and the objects of a layer were drawn on.
struct Footprints
{
    /// Holds only the tiles that reach beyond their square, relative to its corner.
    std::map<Gid, Box> ofTiles;
    std::map<int, Box> ofObjects; ///< by position in the layer
};

/// What an import made of a map. It tells later what has been changed, without the map's tilesets.
struct MapRecord
{
    struct DrawnLayer
    {
        Point corner; ///< the first cell of its square at 0, 0
        TileGrid checksums;
        Footprints footprints;
    };

    struct PlacedObject
    {
        int layer = 0;
        int position = 0;    ///< within that layer
        QString fingerprint; ///< of all but its place
        Point corner;
    };

    static QString fingerprintWithoutPlace(SceneObject object, const MaterialTable &materials);

    /// Throws `Error`.
    static MapRecord read(const QByteArray &bytes);
    QByteArray toBytes() const;

    MapFrame frame;
    Gid firstFreeGid = 1;
    std::map<int, DrawnLayer> layers; ///< by position in the map, with its groups flattened
    std::vector<PlacedObject> objects;
};

} // namespace silt::cells
