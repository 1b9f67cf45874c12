#include "core/cells/formats/levels/tiled/map_frame.h"

#include "core/cells/design/cell_setup.h"

namespace silt::cells {
namespace {

QRectF pixelsOf(const Box &tiles, QSizeF grid)
{
    return {tiles.corner.x * grid.width(), tiles.corner.y * grid.height(),
            tiles.size.width * grid.width(), tiles.size.height * grid.height()};
}

/// Expands a rectangle to the whole tiles under it, of which there is at least one.
QRectF tilesUnder(const QRectF &pixels, QSizeF grid)
{
    const double left = std::floor(pixels.left() / grid.width());
    const double top = std::floor(pixels.top() / grid.height());
    return {left * grid.width(), top * grid.height(),
            std::max(std::ceil(pixels.right() / grid.width()) - left, 1.0) * grid.width(),
            std::max(std::ceil(pixels.bottom() / grid.height()) - top, 1.0) * grid.height()};
}

/// Returns the map's extent in pixels. As in Tiled's own pictures, it grows to include tile layers
/// that are shifted.
QRectF mapExtentOf(const XmlNode &map, std::span<const MapLayer> layers, QSize grid)
{
    const bool isInfinite = map["infinite"] == "1";
    const auto statedExtent = [&] {
        return pixelsOf(
            {{}, {map.whole("width", 1, maxTileDistance), map.whole("height", 1, maxTileDistance)}},
            grid);
    };
    QRectF extent = isInfinite ? QRectF() : statedExtent();
    for (const MapLayer &layer : layers) {
        if (layer.type == MapLayer::Type::Tiles)
            extent |= (isInfinite ? pixelsOf(TileGrid::extentOf(layer.node), grid) : statedExtent())
                          .translated(layer.offset);
        if (!isInfinite)
            continue;
        for (const MapObject &object : layer.objects)
            extent |= tilesUnder(object.bounds().translated(layer.offset), grid);
        if (!layer.image.isNull())
            extent |= tilesUnder({layer.offset, layer.image.size()}, grid);
    }
    return extent.isEmpty() ? statedExtent() : extent;
}

} // namespace

Point nearestCell(QPointF place)
{
    const auto whole = [](double value) { return qRound(std::clamp(value, -1e8, 1e8)); };
    return {whole(place.x()), whole(place.y())};
}

QSize gridSizeOf(const XmlNode &map)
{
    return {map.whole("tilewidth", 1, maxSide), map.whole("tileheight", 1, maxSide)};
}

MapFrame MapFrame::fit(const XmlNode &map, std::span<const MapLayer> layers,
                       std::optional<int> chosen, std::optional<int> suggested, Warnings &warnings)
{
    const QSize grid = gridSizeOf(map);
    return covering(mapExtentOf(map, layers, grid), grid, chosen, suggested, warnings);
}

MapFrame MapFrame::covering(const QRectF &extent, QSize grid, std::optional<int> chosen,
                            std::optional<int> suggested, Warnings &warnings)
{
    const auto frameWith = [&](int across) {
        const int down = std::max(qRound(1.0 * across * grid.height() / grid.width()), 1);
        MapFrame frame{grid, {across, down}, extent.topLeft()};
        const QRectF cells = frame.scale().mapRect(extent);
        const auto whole = [](double length) { return qRound(std::clamp(length, 1.0, 1e9)); };
        frame.size = {whole(cells.width()), whole(cells.height())};
        return frame;
    };
    const auto isComfortable = [](Size size) {
        return isAllowed(size) && size.area() <= Size{4096, 4096}.area();
    };

    const int wanted = chosen.value_or(suggested.value_or(grid.width()));
    int across = std::min(wanted, TiledImport::maxCellsPerTile);
    while (!chosen && across > 1 && !isComfortable(frameWith(across).size))
        across /= 2;
    const MapFrame frame = frameWith(across);
    checkSize(frame.size);
    if (across != wanted)
        warnings.append(Tr::tr("The map is large, so a tile is only %1 cells across.").arg(across));
    return frame;
}

QTransform MapFrame::scale() const
{
    return QTransform::fromScale(1.0 * tileCells.width / tilePixels.width(),
                                 1.0 * tileCells.height / tilePixels.height());
}

QTransform MapFrame::toCells(const MapLayer &layer) const
{
    const QPointF shift = layer.offset - origin;
    return scale().translate(shift.x(), shift.y());
}

Point MapFrame::cornerOf(QPointF offset) const
{
    return nearestCell(scale().map(offset - origin));
}

} // namespace silt::cells
