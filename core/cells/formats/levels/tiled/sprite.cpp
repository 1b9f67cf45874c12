#include "core/cells/formats/levels/tiled/sprite.h"

#include "core/formats/picture_file.h"

#include <QPainter>

namespace silt::cells {
namespace {

int shareOf(int value, int share)
{
    return (value * share + 127) / 255;
}

/// Composites one premultiplied colour over another.
QRgb over(QRgb upper, QRgb lower)
{
    const int rest = 255 - qAlpha(upper);
    return upper
           + qRgba(shareOf(qRed(lower), rest), shareOf(qGreen(lower), rest),
                   shareOf(qBlue(lower), rest), shareOf(qAlpha(lower), rest));
}

/// Returns the cell that a pixel of a sprite makes, which has no ink if the pixel is too faint.
LayerCell cellFrom(QRgb pixel, const Sprite &sprite, Underlay::Pixel &shown)
{
    if (sprite.isBackdrop)
        return {.ink = sprite.material,
                .tint = Rgb::unpack(qUnpremultiply(pixel)),
                .transparency = static_cast<std::uint8_t>(255 - qAlpha(pixel))};
    const bool isFaint = qAlpha(pixel) < halfOpaque;
    if (isFaint && !sprite.isScenery)
        return {};
    shown.colour = over(pixel, shown.colour);
    if (isFaint && shown.material != MaterialId::Empty) {
        if (!shown.isTinted)
            return {};
    } else if (qAlpha(shown.colour) >= halfOpaque) {
        shown.material = sprite.material;
        shown.isTinted = sprite.keepsColours;
    } else {
        return {};
    }
    const Rgb colour = Rgb::unpack(qUnpremultiply(shown.colour));
    // Explicit air hides what lies beneath it, and shows nothing itself.
    if (shown.material == MaterialId::Empty)
        shown = {};
    return {shown.material, shown.isTinted ? std::optional(colour) : std::nullopt};
}

} // namespace

void Sprite::draw(QImage source, const QColor &tint, const QRectF &place, const QTransform &toCells,
                  const QRect &clip)
{
    const QRect cells = (toCells.mapRect(place) & QRectF(clip)).toAlignedRect();
    if (cells.isEmpty())
        return;
    if (source.isNull())
        throw std::bad_alloc();
    const QRgb factor = tint.rgba();
    for (int y = 0; y < source.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(source.scanLine(y)), source.width()))
            pixel = qRgba(
                shareOf(qRed(pixel), qRed(factor)), shareOf(qGreen(pixel), qGreen(factor)),
                shareOf(qBlue(pixel), qBlue(factor)),
                isScenery ? shareOf(qAlpha(pixel), qAlpha(factor)) : (qAlpha(pixel) > 0 ? 255 : 0));
    }

    // QPainter takes the nearest pixel, which suits enlarging. Shrinking needs the mean of several
    // pixels.
    const auto shrunk = [](double wanted, int own) {
        return qRound(std::clamp<double>(wanted, 1, own));
    };
    source = source.scaled(
        shrunk(place.width()
                   * std::sqrt(toCells.m11() * toCells.m11() + toCells.m12() * toCells.m12()),
               source.width()),
        shrunk(place.height()
                   * std::sqrt(toCells.m21() * toCells.m21() + toCells.m22() * toCells.m22()),
               source.height()),
        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    corner = {cells.x(), cells.y()};
    picture = blankPicture({cells.width(), cells.height()}, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setTransform(toCells * QTransform::fromTranslate(-cells.x(), -cells.y()));
    painter.drawImage(place, source);
}

SpriteCanvas::SpriteCanvas(Size size, Underlay &underlay, OnBlend onBlend)
    : m_size(size)
    , m_underlay(underlay)
    , m_onBlend(std::move(onBlend))
{
}

SpriteCanvas::Outcome SpriteCanvas::drawSprite(const Sprite &sprite, Point shift)
{
    Outcome outcome;
    const Point corner = sprite.corner + shift;
    for (int y = 0; y < sprite.picture.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(sprite.picture.constScanLine(y)),
                            sprite.picture.width());
        for (int x = 0; x < std::ssize(row); ++x) {
            const Point place = corner + Point{x, y};
            if (qAlpha(row[x]) == 0)
                continue;
            if (!m_size.contains(place)) {
                outcome.isCutOff = true;
                continue;
            }
            if (qAlpha(row[x]) < 255 && !sprite.isBackdrop && m_onBlend)
                m_onBlend(place);
            OpenTile &tile = open(tileOf(place));
            const int index = indexInTile(place);
            if (const LayerCell cell = cellFrom(row[x], sprite, tile.underlay[index]); cell.ink) {
                tile.cells.set(index, cell);
                ++outcome.placed;
            } else {
                ++outcome.tooFaint;
            }
        }
    }
    return outcome;
}

ContentPointer SpriteCanvas::finish()
{
    const auto layer = std::make_shared<CellLayer>(m_size);
    for (auto &[key, tile] : m_tiles)
        layer->tiles.set(tile.place, LayerTile::share(std::move(tile.cells)));
    return layer;
}

SpriteCanvas::OpenTile &SpriteCanvas::open(Point place)
{
    if (m_last && m_last->place == place)
        return *m_last;
    const std::pair key(place.x, place.y);
    auto tile = m_tiles.find(key);
    if (tile == m_tiles.end())
        tile = m_tiles.emplace(key, OpenTile{place, {}, m_underlay.tileAt(place)}).first;
    return *(m_last = &tile->second);
}

} // namespace silt::cells
