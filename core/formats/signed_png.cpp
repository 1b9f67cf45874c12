#include "core/formats/signed_png.h"

#include "core/formats/picture_file.h"
#include "core/io/files.h"

namespace silt {
namespace {

constexpr auto signatureKey = "Silt";

QString signatureOf(const QImage &picture)
{
    const QImage plain = picture.convertToFormat(QImage::Format_RGBA8888);
    return fingerprintOf(QByteArray::fromRawData(reinterpret_cast<const char *>(plain.constBits()),
                                                 plain.sizeInBytes()));
}

} // namespace

QByteArray encodeSignedPng(QImage picture)
{
    picture.setText(signatureKey, signatureOf(picture));
    return encodePng(picture);
}

bool isSignedPng(const QByteArray &bytes)
{
    const QImage picture = QImage::fromData(bytes, "png");
    return !picture.isNull() && picture.text(signatureKey) == signatureOf(picture);
}

} // namespace silt
