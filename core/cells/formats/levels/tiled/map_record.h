#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/formats/levels/tiled/map_frame.h"

namespace silt::cells {

/// How a layer's squares lie on the cells of a scene.
struct SquareGrid
{
    Box cellsOf(Point place) const;
    Box squaresUnder(const Box &cells) const;
    /// Returns a number for what each square of the scene holds, which is 0 for nothing. It stays
    /// the same when the materials are renumbered.
    TileGrid checksumsOf(const CellLayer &layer, const MaterialTable &materials) const;

    Point corner; ///< of the square at 0, 0
    Size square;
};

/// The cells that are seen of the layers so far. They are put together only when asked for.
class LowerLayers
{
public:
    explicit LowerLayers(Size size);

    void add(ContentPointer layer) { m_waiting.push_back(std::move(layer)); }
    /// Notes that opaque tiles stand for translucent pixels here, which look the same but blend
    /// differently.
    void markAsFlattened(const Box &cells) { m_flattened.push_back(cells); }
    /// Returns the checksums of the squares that are not 0 in `wanted`. Only a flattened one's is
    /// 0.
    TileGrid checksumsAt(TileGrid wanted, const SquareGrid &grid, const MaterialTable &materials);

private:
    std::shared_ptr<const CellLayer> m_seen;
    std::vector<ContentPointer> m_waiting;
    std::vector<Box> m_flattened;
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
        /// The checksums of the lower layers, in the squares where translucent pixels were blended
        /// with them.
        TileGrid beneath;
    };

    struct PlacedObject
    {
        int layer = 0;
        int position = 0;    ///< within that layer
        QString fingerprint; ///< see `fingerprintOfElement()`
        Point corner;
        // These are as an export would have written them.
        QString name;
        QString type;
        TiledProperties properties;
    };

    /// Leaves out what can be changed within an object's own element: its place and, unless it does
    /// something in a run, its name, type, fields and properties.
    static QString fingerprintOfElement(SceneObject object, const MaterialTable &materials);
    static QString fingerprintOfTypes(std::span<const UserType> types);

    /// Throws `Error`.
    static MapRecord read(const QByteArray &bytes);
    QByteArray toBytes() const;

    MapFrame frame;
    Gid firstFreeGid = 1;
    std::map<int, DrawnLayer> layers; ///< by position in the map, with its groups flattened
    std::vector<PlacedObject> objects;
    /// The fingerprint of the types, if they all follow from the classes of the map's objects.
    QString impliedTypes;
};

} // namespace silt::cells
