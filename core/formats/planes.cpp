#include "core/formats/planes.h"

#include "core/io/error.h"

#include <zstd.h>

namespace silt {
namespace {

constexpr int planeVersion = 1;

} // namespace

void addPlane(Json &planes, const char *name, std::span<const std::byte> bytes,
              BundleWriter &bundle)
{
    constexpr int level = 3;
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    // A folder, unlike an archive, has no other checksum to detect a changed byte.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    const QString file =
        bundle.add(QString(name) + ".zst", packed.first(static_cast<qsizetype>(size)));
    planes.add(name, Json::object({{"version", planeVersion}, {"file", file}}));
}

std::size_t readPlane(const JsonNode &node, std::span<std::byte> room, BundleReader &bundle)
{
    if (const int version = node["version"].toInt(1, INT_MAX); version > planeVersion)
        throw NewerFileError(Tr::tr("a newer Silt saved it in version %1").arg(version));
    const QString name = node["file"].toString();
    return withErrorContext(name, [&] {
        const QByteArray packed = bundle.read(name);
        const std::size_t size =
            ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
        if (ZSTD_isError(size) != 0)
            throw Error(Tr::tr("it is damaged"));
        return size;
    });
}

} // namespace silt
