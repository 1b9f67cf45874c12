#include "core/formats/picture_file.h"

#include "core/scene/error.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

namespace silt {

namespace {

// The decoders of these formats make up whatever is missing, and report nothing.

bool isTruncatedJpeg(const QByteArray &bytes)
{
    if (!bytes.startsWith("\xff\xd8"))
        return false;
    // Segment by segment, as one of them may hold a whole thumbnail with an end marker of its own.
    constexpr char startOfScan = '\xda';
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != startOfScan)
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xff\xd9", at) < 0;
}

bool isTruncatedBmp(const QByteArray &bytes)
{
    constexpr int headerBytes = 6;
    constexpr int padding = 3; // which some programs count, and do not write
    return bytes.startsWith("BM") && bytes.size() >= headerBytes
           && qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size() + padding;
}

/// Within its first frame.
bool isTruncatedGif(const QByteArray &bytes)
{
    if (!bytes.startsWith("GIF8"))
        return false;
    const auto byteAt = [&](qsizetype at) {
        return at < bytes.size() ? static_cast<uchar>(bytes[at]) : 0;
    };
    const auto paletteBytes = [&](qsizetype flags) {
        return (byteAt(flags) & 0x80) != 0 ? 6 << (byteAt(flags) & 7) : 0;
    };
    qsizetype at = 13 + paletteBytes(10);
    for (; at < bytes.size(); ++at) {
        const bool isFrame = byteAt(at) == ',';
        at += isFrame ? 11 + paletteBytes(at + 9) : 2;
        while (byteAt(at) != 0)
            at += byteAt(at) + 1;
        if (isFrame)
            return at >= bytes.size();
    }
    return true;
}

} // namespace

QImage decodePicture(const QByteArray &bytes, QImage::Format format)
{
    // Room for the largest picture at 16 bits a channel.
    [[maybe_unused]] static const bool isLimitRaised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(mostPixels * 8 >> 20));
        return true;
    }();

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        throw Error(Tr::tr("it is not a picture in a format that Silt reads"));
    const QSize size = reader.size();
    if (Size{size.width(), size.height()}.area() > mostPixels) {
        throw Error(Tr::tr("%1×%2 pixels is beyond the limit of %3 megapixels")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostPixels / 1'000'000));
    }
    const bool isTruncated =
        isTruncatedJpeg(bytes) || isTruncatedBmp(bytes) || isTruncatedGif(bytes);
    QImage picture = isTruncated ? QImage() : reader.read();
    if (picture.isNull())
        throw Error(Tr::tr("the picture is damaged or cut short"));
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

} // namespace silt
