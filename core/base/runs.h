#pragma once

#include <cstring>
#include <span>

namespace silt {

/// Returns how many leading bytes equal the first. `bytes` must not be empty.
template<typename Byte>
int lengthOfRun(std::span<const Byte> bytes)
{
    static_assert(sizeof(Byte) == 1);
    if (std::memcmp(bytes.data(), bytes.data() + 1, bytes.size() - 1) == 0)
        return static_cast<int>(bytes.size());
    int length = 1;
    while (bytes[length] == bytes.front())
        ++length;
    return length;
}

} // namespace silt
