#include "core/base/hasher.h"

#include "core/base/random.h"

#include <string_view>
#include <xxhash.h>

namespace silt {

std::string toHex(Hash hash)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4)
        text += digits[(static_cast<std::uint64_t>(hash) >> shift) & 15];
    return text;
}

void Hasher::add(std::span<const std::byte> bytes)
{
    m_state = XXH3_64bits_withSeed(bytes.data(), bytes.size(), m_state);
}

void Hasher::add(std::int64_t value)
{
    m_state = Random(Seed{m_state}).at(value).bits();
}

} // namespace silt
