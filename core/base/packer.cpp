#include "core/base/packer.h"

#include <zstd.h>

namespace silt {

std::vector<std::byte> Packer::compress(std::span<const std::byte> plain)
{
    constexpr int fastest = 1;
    std::vector<std::byte> packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), fastest);
    // The buffer has room for the worst case, so an error can only mean a lack of memory.
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

void Packer::decompress(std::span<const std::byte> packed, std::span<std::byte> plain)
{
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != plain.size())
        throw std::bad_alloc();
}

} // namespace silt
