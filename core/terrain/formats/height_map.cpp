#include "core/terrain/formats/height_map.h"

#include "core/formats/heights/plain_heights.h"
#include "core/formats/heights/spikes.h"
#include "core/formats/heights/tiff_heights.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"

#include <QFileInfo>

namespace silt::terrain {
namespace {

QRgba64 colourIn(const QImage &picture, Point pixel)
{
    return reinterpret_cast<const QRgba64 *>(picture.constScanLine(pixel.y))[pixel.x];
}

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
    take(std::move(*grid));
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
    const QRgba64 colour = colourIn(m_picture, pixel);
    const Volume grey = (54 * colour.red() + 183 * colour.green() + 19 * colour.blue() + 128) / 256;
    return colour.alpha8() < 128 ? 0
                                 : static_cast<Height>(std::min<Volume>(
                                       (grey * white + whiteLevel / 2) / whiteLevel, highest));
}

bool HeightMap::hasData(Point pixel) const
{
    return m_grid ? !std::isnan(m_grid->values[Box{{}, size()}.indexOf(pixel)])
                  : colourIn(m_picture, pixel).alpha8() >= 128;
}

HeightMap::Range HeightMap::range() const
{
    Height lowest = highest;
    Height topmost = 0;
    Box{{}, size()}.forEach([&](Point pixel) {
        if (hasData(pixel)) {
            lowest = std::min(lowest, heightAt(pixel, highest));
            topmost = std::max(topmost, heightAt(pixel, highest));
        }
    });
    return {static_cast<double>(std::min(lowest, topmost)) / highest,
            static_cast<double>(topmost) / highest};
}

HeightMap HeightMap::withoutSpikes() const
{
    HeightMap result = *this;
    HeightGrid grid =
        m_grid ? *m_grid : HeightGrid{size(), {}, false, whiteLevel, notedSpacing(), warnings()};
    if (!m_grid) {
        Box{{}, size()}.forEach([&](Point pixel) {
            grid.values.push_back(hasData(pixel) ? static_cast<float>(heightAt(pixel, whiteLevel))
                                                 : std::numeric_limits<float>::quiet_NaN());
        });
    }
    result.m_spikeCount = removeSpikes(grid);
    result.take(std::move(grid));
    return result;
}

void HeightMap::take(HeightGrid grid)
{
    const auto [low, high] = grid.range();
    m_black = std::min(low, 0.F);
    m_white = grid.white.value_or(high);
    m_grid = std::make_shared<HeightGrid>(std::move(grid));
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

} // namespace silt::terrain
