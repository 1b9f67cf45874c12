#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"

#include <QImage>
#include <optional>

namespace silt {

constexpr std::int64_t maxPixels = std::int64_t{16384} * 8192;

/// The suffixes are in lower case, without the dot.
QStringList pictureSuffixes();
QStringList pictureMimeTypes();
/// Whether the bytes begin as a PNG, JPEG, WebP, TIFF, BMP or GIF picture does.
bool isPicture(const QByteArray &bytes);
/// Returns a name such as "SVG" from the first bytes of a file, or an empty string if they do not
/// tell.
QString formatNameOf(const QByteArray &bytes);

/// Throws `Error` if the size exceeds `maxPixels`.
void checkPixelCount(Size size);
/// Returns the size that `decodePicture()` would give, from the header alone. Throws `Error`.
Size pictureSize(const QByteArray &bytes);
/// Returns the picture turned upright and converted to `format`. Throws `Error`.
QImage decodePicture(const QByteArray &bytes, QImage::Format format = QImage::Format_ARGB32);
QByteArray encodePng(const QImage &picture);

/// Throws `std::bad_alloc` where QImage would silently be null.
QImage blankPicture(Size size, QImage::Format format = QImage::Format_ARGB32);

inline Size sizeOf(const QImage &picture)
{
    return {picture.width(), picture.height()};
}

/// Returns the colour of a pixel of an ARGB32 picture, or nothing if it is less than half opaque.
inline std::optional<Rgb> colourAt(const QImage &picture, Point place)
{
    const QRgb pixel = reinterpret_cast<const QRgb *>(picture.constScanLine(place.y))[place.x];
    return qAlpha(pixel) >= 128 ? std::optional(Rgb::unpack(pixel)) : std::nullopt;
}

inline void setColourAt(QImage &picture, Point place, Rgb colour, std::uint8_t opacity = 255)
{
    reinterpret_cast<QRgb *>(picture.scanLine(place.y))[place.x] = colour.packed(opacity);
}

} // namespace silt
