#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace silt::clouds {

/// The positions of the set bits of each byte. Highway's own `Compress()` copies such a table at
/// each call on AVX2, which took half the time of a sum.
inline constexpr auto setBits = [] {
    std::array<std::array<std::uint32_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bits = byte, count = 0; bits != 0; bits &= bits - 1)
            table[byte][count++] = std::countr_zero(bits);
    }
    return table;
}();

} // namespace silt::clouds
