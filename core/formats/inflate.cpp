#include "core/formats/inflate.h"

#include <zlib.h>

namespace silt {

std::optional<QByteArray> inflateExactly(QByteArrayView packed, qsizetype size)
{
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    constexpr qsizetype bestRatio = 1032;
    if (size > packed.size() * bestRatio)
        return std::nullopt;
    QByteArray plain(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in =
        reinterpret_cast<Bytef *>(const_cast<char *>(packed.data())); // zlib only reads it
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(plain.data());
    stream.avail_out = static_cast<uInt>(plain.size());
    const bool isWhole =
        inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole && stream.avail_out == 0 ? std::optional(plain) : std::nullopt;
}

} // namespace silt
