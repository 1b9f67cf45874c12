#include "core/terrain/formats/height_map.h"

#include "core/formats/heights/plain_heights.h"
#include "core/formats/heights/tiff_heights.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"

#include <QFileInfo>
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

/// Returns nothing if the file should be read as a picture.
std::optional<HeightGrid> readHeightGrid(const QString &name, const QByteArray &bytes,
                                         std::optional<Size> size)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (suffix == "r16")
        return readR16(bytes, size);
    if (tiffContentOf(bytes) != TiffContent::Other)
        return readTiffHeights(bytes);
    if (isPicture(bytes))
        return std::nullopt;
    if (suffix == "asc" || isAsciiGrid(bytes))
        return readAsciiGrid(bytes);
    const QString content = formatNameOf(bytes);
    const QString format = content.isEmpty() ? suffix.toUpper() : content;
    if (format.isEmpty() || pictureSuffixes().contains(format, Qt::CaseInsensitive))
        return std::nullopt;
    throw Error(Tr::tr("Silt does not read %1 files; save heights as PNG, TIFF, ASC or R16, and a "
                       "mesh as OBJ, STL, PLY or glTF")
                    .arg(format));
}

} // namespace

bool isHeightGridPath(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return heightMapSuffixes().contains(suffix) && !pictureSuffixes().contains(suffix);
}

QStringList heightMapSuffixes()
{
    return pictureSuffixes() << "asc" << "r16";
}

HeightMap::HeightMap(const QString &name, const QByteArray &bytes, std::optional<Size> size)
{
    std::optional<HeightGrid> grid = readHeightGrid(name, bytes, size);
    if (!grid) {
        // Qt's own conversion to grey is avoided, as it would apply the picture's colour profile.
        m_picture = decodePicture(bytes, QImage::Format_RGBA64);
        return;
    }
    const auto [low, high] = grid->range();
    m_black = std::min(low, 0.F);
    m_white = grid->white.value_or(high);
    m_grid = std::make_shared<HeightGrid>(std::move(*grid));
}

Size HeightMap::size() const
{
    return m_grid ? m_grid->size : sizeOf(m_picture);
}

HeightMap HeightMap::scaledTo(Size size) const
{
    HeightMap result = *this;
    if (size == this->size())
        return result;
    if (m_grid) {
        result.m_grid = std::make_shared<HeightGrid>(m_grid->resampled(size));
        return result;
    }
    result.m_picture =
        m_picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA64);
    if (result.m_picture.isNull())
        throw std::bad_alloc();
    return result;
}

Height HeightMap::heightAt(Point pixel, std::int64_t white) const
{
    if (m_grid) {
        const double value = m_grid->values[Box{{}, size()}.indexOf(pixel)];
        if (std::isnan(value))
            return 0;
        const double share = m_white > m_black ? (value - m_black) / (m_white - m_black) : 0;
        // Even the lowest point of a real place has ground, unlike a place without data.
        return static_cast<Height>(std::clamp<double>(
            std::round(share * static_cast<double>(white)), isElevation() ? 1 : 0, highest));
    }
    const QRgba64 colour =
        reinterpret_cast<const QRgba64 *>(m_picture.constScanLine(pixel.y))[pixel.x];
    const Volume grey = (54 * colour.red() + 183 * colour.green() + 19 * colour.blue() + 128) / 256;
    return colour.alpha8() < 128 ? 0
                                 : static_cast<Height>(std::min<Volume>(
                                       (grey * white + whiteLevel / 2) / whiteLevel, highest));
}

double HeightMap::brightest() const
{
    Height maximum = 0;
    Box{{}, size()}.forEach(
        [&](Point pixel) { maximum = std::max(maximum, heightAt(pixel, whiteLevel)); });
    return static_cast<double>(maximum) / whiteLevel;
}

std::optional<Spacing> HeightMap::notedSpacing() const
{
    if (m_grid)
        return m_grid->spacing;
    const std::optional<double> cell = noted(m_picture, cellNote);
    return cell ? std::optional(Spacing{*cell, *cell}) : std::nullopt;
}

std::optional<double> HeightMap::notedWhite() const
{
    return isElevation() ? m_white - m_black : noted(m_picture, whiteNote);
}

QStringList HeightMap::warnings() const
{
    QStringList warnings = m_grid ? m_grid->warnings : QStringList();
    if (!m_grid && !m_picture.allGray())
        warnings.append(Tr::tr("The picture is in colour, so its brightness is taken for height."));
    if (m_black < 0)
        warnings.append(
            Tr::tr("Heights count from its lowest point, which is at %1 m.").arg(m_black));
    return warnings;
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
    // This many decimals are enough to tell any two heights apart.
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
