#pragma once

#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled_data.h"

namespace silt::cells {

/// The tilesets of a map, from within it or beside it.
class Tilesets
{
public:
    struct Tile
    {
        QString tileset;
        QImage picture; ///< turned as its number says; null if the file is missing
        QPointF offset; ///< in pixels
        QString type;
        QMap<QString, QString> properties;
    };

    Tilesets(const XmlNode &map, ReadBeside readBeside, Warnings &warnings);

    /// Throws `Error`.
    Tile tileOf(Gid gid);

private:
    struct Tileset
    {
        XmlNode node;
        QString folder; ///< that its pictures' names lead from
        bool isMissing = false;
        std::map<int, XmlNode> tiles;
    };

    QImage pictureOf(const XmlNode &image, const QString &folder);
    QImage cut(const Tileset &tileset, int id);

    ReadBeside m_readBeside;
    Warnings &m_warnings;
    std::map<Gid, Tileset> m_tilesets; ///< by their first numbers
    std::map<QString, QImage> m_pictures;
    std::int64_t m_pixels = 0;
};

} // namespace silt::cells
