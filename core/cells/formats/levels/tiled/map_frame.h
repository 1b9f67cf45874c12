#pragma once

#include "core/cells/formats/levels/tiled/map_layers.h"

namespace silt::cells {

/// The part of a map that becomes the scene, and at what scale.
struct MapFrame
{
    /// `chosen` is the user's number of cells across a tile, and `suggested` the map's own. Throws
    /// `Error` if the scene would be too large.
    static MapFrame fit(const XmlNode &map, std::span<const MapLayer> layers,
                        std::optional<int> chosen, std::optional<int> suggested,
                        Warnings &warnings);
    /// Does the same for an extent in pixels, with a grid of that size.
    static MapFrame covering(const QRectF &extent, QSize grid, std::optional<int> chosen,
                             std::optional<int> suggested, Warnings &warnings);

    /// Maps lengths in pixels to lengths in cells.
    QTransform scale() const;
    /// Maps the pixels of a layer to the cells of the scene.
    QTransform toCells(const MapLayer &layer) const;
    /// Returns the cell at which the tile at 0, 0 of a layer with this offset begins.
    Point cornerOf(QPointF offset) const;

    QSize tilePixels;
    Size tileCells;
    QPointF origin; ///< the pixel of the map at the scene's upper left corner
    Size size;
};

Point nearestCell(QPointF place);
QSize gridSizeOf(const XmlNode &map);

} // namespace silt::cells
