#include "core/formats/picture_file.h"

#include "core/formats/aseprite_file.h"
#include "core/formats/byte_device.h"
#include "core/formats/heights/tiff_heights.h"
#include "core/io/error.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QMimeDatabase>
#include <QtEndian>

namespace silt {
namespace {

using Overrun = ByteDevice::Overrun;

struct PictureFormat
{
    const char *name = nullptr;
    /// Some of Qt's decoders make up missing data, and report nothing. For those, this overrun
    /// shows that a file is cut short. A decoder that reads ahead overruns partly even on a whole
    /// file.
    std::optional<Overrun> cutShort;
};

constexpr std::array<PictureFormat, 6> pictureFormats{{{"png"},
                                                       {"jpeg", Overrun::Wholly},
                                                       {"webp"},
                                                       {"tiff"},
                                                       {"bmp", Overrun::Partly},
                                                       {"gif", Overrun::Wholly}}};

/// Tries only Silt's formats, as Qt by itself would offer the bytes to every installed decoder.
const PictureFormat *pictureFormatOf(const QByteArray &bytes)
{
    const auto *found = std::ranges::find_if(pictureFormats, [&](const PictureFormat &format) {
        ByteDevice device(bytes);
        QImageReader reader(&device, format.name);
        reader.setAutoDetectImageFormat(false);
        return reader.canRead();
    });
    return found != pictureFormats.end() ? found : nullptr;
}

[[noreturn]] void refuseDamagedPicture()
{
    throw Error(Tr::tr("the picture is damaged or cut short"));
}

const PictureFormat &requirePictureFormat(const QByteArray &bytes)
{
    if (tiffContentOf(bytes) == TiffContent::Numbers)
        throw Error(Tr::tr("it holds heights rather than colours; import it as terrain"));
    if (const PictureFormat *format = pictureFormatOf(bytes))
        return *format;
    const QString name = formatNameOf(bytes);
    if (pictureSuffixes().contains(name, Qt::CaseInsensitive))
        refuseDamagedPicture();
    throw Error(name.isEmpty()
                    ? Tr::tr("it is not a picture in a format that Silt reads: PNG, JPEG, WebP, "
                             "TIFF, BMP or GIF")
                    : Tr::tr("Silt does not read %1 files; save it as PNG").arg(name));
}

class PictureDecoder
{
public:
    explicit PictureDecoder(const QByteArray &bytes)
        : m_format(requirePictureFormat(bytes))
        , m_device(bytes)
        , m_reader(&m_device, m_format.name)
    {
        m_reader.setAutoDetectImageFormat(false);
        m_reader.setAutoTransform(true);
    }

    Size size() const
    {
        QSize size = m_reader.size();
        if (size.isEmpty())
            refuseDamagedPicture();
        if (m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
            size.transpose();
        return {size.width(), size.height()};
    }

    QImage decode()
    {
        // Qt's limit is raised to fit the largest picture at 16 bits a channel.
        [[maybe_unused]] static const bool isLimitRaised = [] {
            QImageReader::setAllocationLimit(static_cast<int>(maxPixels * 8 >> 20));
            return true;
        }();

        checkPixelCount(size());
        // The overrun is reset because Qt reads to the end of a GIF to find its size.
        m_device.takeOverrun();
        QImage picture = m_reader.read();
        if (picture.isNull() || (m_format.cutShort && m_device.takeOverrun() >= m_format.cutShort))
            refuseDamagedPicture();
        return picture;
    }

private:
    const PictureFormat &m_format;
    ByteDevice m_device;
    QImageReader m_reader;
};

/// Qt garbles a PNG of 16-bit RGB that names one colour as transparent. This takes the chunk that
/// does so out of such a file, and returns the colour.
std::optional<QRgba64> takeTransparentColour(QByteArray &bytes)
{
    constexpr int depthAndType = 24;
    constexpr int chunkBytes = 18;
    if (!bytes.startsWith("\x89PNG") || bytes.mid(depthAndType, 2) != "\x10\x02")
        return std::nullopt;
    const qsizetype chunk = bytes.indexOf(QByteArrayView("\0\0\0\6tRNS", 8));
    if (chunk < 0 || chunk + chunkBytes > bytes.indexOf("IDAT", chunk))
        return std::nullopt;
    std::array<quint16, 3> colour{};
    qFromBigEndian<quint16>(bytes.constData() + chunk + 8, colour.size(), colour.data());
    bytes.remove(chunk, chunkBytes);
    return qRgba64(colour[0], colour[1], colour[2], 0xffff);
}

} // namespace

QStringList pictureSuffixes()
{
    QStringList suffixes{"ase", "aseprite", "jpg", "tif"};
    for (const PictureFormat &format : pictureFormats)
        suffixes.append(format.name);
    suffixes.sort();
    return suffixes;
}

QStringList pictureMimeTypes()
{
    QStringList types;
    for (const PictureFormat &format : pictureFormats)
        types.append(QString("image/") + format.name);
    return types;
}

bool isPicture(const QByteArray &bytes)
{
    return isAseprite(bytes) || pictureFormatOf(bytes) != nullptr;
}

QString formatNameOf(const QByteArray &bytes)
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    return type.isDefault() || type.name().startsWith("text/") ? QString()
                                                               : type.preferredSuffix().toUpper();
}

void checkPixelCount(Size size)
{
    if (size.area() > maxPixels) {
        throw Error(Tr::tr("%1×%2 pixels is beyond the limit of %3 megapixels")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(maxPixels / 1'000'000));
    }
}

Size pictureSize(const QByteArray &bytes)
{
    return isAseprite(bytes) ? asepriteSize(bytes) : PictureDecoder(bytes).size();
}

QImage decodePicture(const QByteArray &bytes, QImage::Format format)
{
    QByteArray plain = bytes;
    const std::optional<QRgba64> transparent = takeTransparentColour(plain);
    QImage picture =
        isAseprite(bytes) ? readAseprite(bytes).flattened() : PictureDecoder(plain).decode();
    if (transparent && picture.depth() == 64) {
        picture.reinterpretAsFormat(QImage::Format_RGBA64);
        std::ranges::replace(
            std::span(reinterpret_cast<quint64 *>(picture.bits()), sizeOf(picture).area()),
            quint64{*transparent}, 0);
    }
    picture.convertTo(format);
    if (picture.isNull())
        throw std::bad_alloc();
    return picture;
}

QByteArray encodePng(const QImage &picture)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    // Qt's scale is 0 to 100. This is zlib's level 3: near the best size at a fraction of the time.
    writer.setCompression(33);
    if (!writer.write(picture))
        throw Error(Tr::tr("cannot encode a picture: %1").arg(writer.errorString()));
    return buffer.data();
}

QImage blankPicture(Size size, QImage::Format format)
{
    QImage picture(size.width, size.height, format);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    // The default resolution depends on the screen, and would make a saved file's bytes depend on
    // it too.
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return picture;
}

} // namespace silt
