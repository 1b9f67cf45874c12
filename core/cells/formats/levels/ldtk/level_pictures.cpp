#include "core/cells/formats/levels/ldtk/level_pictures.h"

#include "core/formats/picture_file.h"

#include <QPainter>

namespace silt::cells::ldtk {
namespace {

/// Rounds each edge to a whole cell, so that neighbouring tiles meet without gaps.
QRect snappedToCells(const QRectF &cells)
{
    const auto whole = [](double value) { return qRound(std::clamp(value, -1e8, 1e8)); };
    return {QPoint(whole(cells.left()), whole(cells.top())),
            QPoint(whole(cells.right()) - 1, whole(cells.bottom()) - 1)};
}

/// QPainter takes the nearest pixel, which suits enlarging. Shrinking needs the mean of several.
void drawFitted(QPainter &painter, const QRect &cells, const QImage &picture)
{
    if (!cells.isEmpty())
        painter.drawImage(cells, picture.scaled(cells.size().boundedTo(picture.size()),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

LevelPictures::LevelPictures(const Project &project, const MapFrame &frame,
                             const ReadBeside &readBeside, ImportReport &report)
    : m_project(project)
    , m_frame(frame)
    , m_files(readBeside, report.warnings)
    , m_report(report)
{
}

QImage LevelPictures::backgroundOf(const JsonNode &level)
{
    const std::optional<JsonNode> place = given(level, "__bgPos");
    const QImage source = place ? m_files.picture(textIn(level, "bgRelPath")) : QImage();
    if (source.isNull())
        return {};
    QImage picture = blank();
    QPainter painter(&picture);
    if (textIn(level, "bgPos") == "Repeat") {
        const QPointF start(
            numberIn(level, "bgPivotX") * (numberIn(level, "pxWid") - source.width()),
            numberIn(level, "bgPivotY") * (numberIn(level, "pxHei") - source.height()));
        QBrush brush(source);
        brush.setTransform(m_frame.scale().translate(start.x(), start.y()));
        painter.fillRect(picture.rect(), brush);
        return picture;
    }
    const std::vector<JsonNode> crop = (*place)["cropRect"].items(4, 4);
    const auto cropAt = [&](int index) { return crop[index].toNumber(-maxDistance, maxDistance); };
    const QRectF part = QRectF(cropAt(0), cropAt(1), cropAt(2), cropAt(3)) & QRectF(source.rect());
    const QPointF scale = pairIn(*place, "scale");
    const QRectF pixels(pairIn(*place, "topLeftPx"),
                        QSizeF(part.width() * scale.x(), part.height() * scale.y()));
    if (!part.toRect().isEmpty())
        drawFitted(painter, snappedToCells(m_frame.scale().mapRect(pixels)),
                   source.copy(part.toRect()));
    return picture;
}

QImage LevelPictures::tilesOf(const JsonNode &layer, const Progress &progress)
{
    std::vector<JsonNode> tiles = listIn(layer, "gridTiles");
    std::ranges::copy(listIn(layer, "autoLayerTiles"), std::back_inserter(tiles));
    const std::optional<JsonNode> uid = given(layer, "__tilesetDefUid");
    if (tiles.empty() || !uid)
        return {};
    const JsonNode tileset = m_project.definition("tilesets", *uid);
    const QImage sheet = m_files.picture(textIn(tileset, "relPath"));
    if (sheet.isNull()) {
        m_report.note(
            {Tr::tr("tiles without a picture"), {}, std::ssize(tiles), Mapping::Fit::LeftOut});
        return {};
    }
    const int side = tileset["tileGridSize"].toInt(1, 4096);
    // A tile of another size than the layer's squares lies on its square by the layer's pivot.
    const JsonNode definition = m_project.definition("layers", layer["layerDefUid"]);
    const QPointF pivot(numberIn(definition, "tilePivotX"), numberIn(definition, "tilePivotY"));
    const QPointF offset =
        offsetOf(layer)
        + (layer["__type"].toString() == "Tiles" ? pivot * (numberIn(layer, "__gridSize") - side)
                                                 : QPointF());
    const QRect usual = snappedToCells(m_frame.scale().mapRect(QRectF(0, 0, side, side)));
    m_budget.spend(std::ssize(tiles)
                   * std::min(Size{side, side}.area() + Size{usual.width(), usual.height()}.area(),
                              std::int64_t{INT_MAX}));

    QImage picture = blank();
    QPainter painter(&picture);
    for (double done = 0; const JsonNode &tile : tiles) {
        progress.report(done++ / static_cast<double>(tiles.size()));
        const int flips = tile["f"].toInt(0, 3);
        const QRectF pixels(pairIn(tile, "px") + offset, QSize(side, side));
        painter.setOpacity(numberIn(tile, "a", 1));
        drawFitted(painter, snappedToCells(m_frame.scale().mapRect(pixels)),
                   sheet.copy({pairIn(tile, "src").toPoint(), QSize(side, side)})
                       .mirrored((flips & 1) != 0, (flips & 2) != 0));
    }
    return picture;
}

QImage LevelPictures::blank() const
{
    return blankPicture(m_frame.size, QImage::Format_ARGB32_Premultiplied);
}

} // namespace silt::cells::ldtk
