#include "core/terrain/formats/height_map.h"

#include "core/formats/picture_file.h"

#include <QLocale>
#include <charconv>

namespace silt::terrain {
namespace {

constexpr Volume whiteLevel = 65535;
constexpr auto cellNote = "Silt cell";
constexpr auto whiteNote = "Silt height";

std::optional<double> noted(const QImage &picture, const char *key)
{
    const double value = picture.text(key).toDouble();
    return value > 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

// Not Qt's own grey, which would go through the picture's colour profile.
HeightMap::HeightMap(const QByteArray &bytes)
    : m_picture(decodePicture(bytes, QImage::Format_RGBA64))
{
}

HeightMap HeightMap::scaledTo(Size size) const
{
    HeightMap result = *this;
    if (size != this->size()) {
        result.m_picture =
            m_picture
                .scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA64);
    }
    if (result.m_picture.isNull())
        throw std::bad_alloc();
    return result;
}

Height HeightMap::heightAt(Point pixel, Height white) const
{
    const QRgba64 colour =
        reinterpret_cast<const QRgba64 *>(m_picture.constScanLine(pixel.y))[pixel.x];
    const Volume grey = (54 * colour.red() + 183 * colour.green() + 19 * colour.blue() + 128) / 256;
    return colour.alpha8() < 128
               ? 0
               : static_cast<Height>((grey * white + whiteLevel / 2) / whiteLevel);
}

double HeightMap::brightest() const
{
    Height most = 0;
    Box{{}, size()}.forEach(
        [&](Point pixel) { most = std::max(most, heightAt(pixel, whiteLevel)); });
    return static_cast<double>(most) / whiteLevel;
}

std::optional<double> HeightMap::notedCell() const
{
    return noted(m_picture, cellNote);
}

std::optional<double> HeightMap::notedWhite() const
{
    return noted(m_picture, whiteNote);
}

QByteArray encodeHeightMap(const TerrainSnapshot &world, std::optional<double> white)
{
    const Size size = world.setup.size;
    const Height top =
        std::max(white ? world.setup.heightOf(*white) : topmostOf(world.state.tiles), 1);
    QImage picture(size.width, size.height, QImage::Format_Grayscale16);
    if (picture.isNull())
        throw std::bad_alloc();
    Box{{}, size}.forEach([&](Point place) {
        const Volume height = std::min(topOf(columnAt(world.state.tiles, place)), top);
        reinterpret_cast<quint16 *>(picture.scanLine(place.y))[place.x] =
            (height * whiteLevel + top / 2) / top;
    });
    picture.setText(cellNote,
                    QString::number(world.setup.cell, 'g', QLocale::FloatingPointShortest));
    picture.setText(
        whiteNote, QString::number(world.setup.metresOf(top), 'g', QLocale::FloatingPointShortest));
    return encodePng(picture);
}

QByteArray encodeHeightTable(const TerrainSnapshot &world)
{
    // Enough to tell any two heights apart.
    const int decimals = static_cast<int>(std::ceil(-std::log10(world.setup.metresOf(1))));
    QByteArray text;
    Box{{}, world.setup.size}.forEach([&](Point place) {
        std::array<char, 32> digits{};
        const double metres = world.setup.metresOf(topOf(columnAt(world.state.tiles, place)));
        const char *end =
            std::to_chars(digits.data(), &digits.back(), metres, std::chars_format::fixed, decimals)
                .ptr;
        text.append(digits.data(), end - digits.data())
            .append(place.x + 1 < world.setup.size.width ? ',' : '\n');
    });
    return text;
}

Height topmostOf(const ColumnTiles &tiles)
{
    Height top = 0;
    tiles.forEachTile([&](Point /*place*/, const ColumnTile &tile) {
        for (int index = 0; index < tileArea; ++index)
            top = std::max(top, topOf(tile.at(index)));
    });
    return top;
}

} // namespace silt::terrain
