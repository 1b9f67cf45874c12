#pragma once

#include "core/cells/formats/levels/tiled/map_files.h"
#include "core/cells/formats/levels/tiled/properties.h"
#include "core/cells/formats/levels/tiled/tile_grid.h"

namespace silt::cells {

/// A tile of a tileset, turned as a map uses it. Lengths are in pixels.
struct MapTile
{
    QString tileset;
    QString type;
    TiledProperties properties;
    TiledProperties propertyTypes;

    QImage sheet; ///< null if the file is missing
    QRect source; ///< within the sheet
    QPointF offset;
    /// Which point of an object's box is its position, as shares of its width and height.
    QPointF anchor{0, 1};
    bool takesGridSize = false;
    bool keepsAspect = false;
    bool keepsColours = false; ///< even though it names a material
    bool isAnimated = false;   ///< if set, `source` is the first frame
    bool hasCollisionShapes = false;
    bool isDeleted = false; ///< the tile was removed from its tileset after the map was drawn

    bool flipsAcross = false;
    bool flipsDown = false;
    bool swapsAxes = false;

    /// Returns the tile's picture, flipped and turned as the map uses it, in ARGB32.
    QImage picture() const;
    /// Returns where `picture()` lies when the tile is drawn in a box.
    QRectF placeIn(const QRectF &box) const;
};

/// The tilesets of a map or a template, whether embedded or in files of their own.
class Tilesets
{
public:
    /// `path` is the path of the owner's file.
    Tilesets(const XmlNode &owner, const QString &path, MapFiles &files);

    /// Throws `Error`.
    const MapTile &tileOf(Gid gid);
    /// Returns a number past all that the tilesets have, and all that have been asked for.
    Gid firstFreeGid() const;

private:
    struct Tileset
    {
        XmlNode node;
        QString path;
        bool isMissing = false;
        std::map<int, XmlNode> tiles;
    };

    MapTile read(const Tileset &tileset, int id);
    void findPicture(const Tileset &tileset, int id, MapTile &tile);

    MapFiles &m_files;
    std::map<Gid, Tileset> m_tilesets; ///< by the number of their first tile
    std::map<Gid, MapTile> m_tiles;
};

} // namespace silt::cells
