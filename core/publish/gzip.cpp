#include "core/publish/gzip.h"

#include <QByteArray>
#include <libdeflate.h>
#include <memory>

namespace silt {

QByteArray gzipped(QByteArrayView bytes)
{
    constexpr int level = 9;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(
        static_cast<qsizetype>(libdeflate_gzip_compress_bound(compressor.get(), bytes.size())), 0);
    packed.truncate(static_cast<qsizetype>(libdeflate_gzip_compress(
        compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

} // namespace silt
