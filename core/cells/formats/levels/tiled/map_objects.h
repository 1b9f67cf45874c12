#pragma once

#include "core/cells/formats/levels/tiled/tilesets.h"

#include <QPolygonF>
#include <QTransform>

namespace silt::cells {

/// An object of a map, with what its template and its tile give it. Lengths are in pixels.
struct MapObject
{
    /// A point counts as a box.
    enum class Shape { Box, Polyline, Polygon, Other };

    XmlNode node;
    QString name;
    QString type;
    TiledProperties properties;
    TiledProperties propertyTypes;
    const MapTile *tile = nullptr; ///< lives as long as the tilesets and the reader
    QRectF box;                    ///< relative to `position`, before rotation
    QPointF position;
    double rotation = 0;
    double opacity = 1;
    bool isVisible = true;
    Shape shape = Shape::Box;
    QPolygonF points; ///< of a polyline or a polygon, relative as `box` is
    bool lacksTemplate = false;

    /// Maps `box` to the pixels of the object's layer.
    QTransform placement() const;
    /// Returns the axis-aligned bounds, in the pixels of the object's layer.
    QRectF bounds() const;
};

class MapObjectReader
{
public:
    /// An object whose tile has no picture and which gives no size is as large as `gridSize`.
    MapObjectReader(Tilesets &tilesets, MapFiles &files, QSize gridSize);

    /// Throws `Error`.
    MapObject read(const XmlNode &node);

private:
    struct Template
    {
        XmlNode object;
        Tilesets tilesets;
    };

    /// Returns null if the template's file is missing.
    Template *templateAt(const QString &path);

    Tilesets &m_tilesets;
    MapFiles &m_files;
    QSize m_gridSize;
    std::map<QString, std::optional<Template>> m_templates;
};

} // namespace silt::cells
