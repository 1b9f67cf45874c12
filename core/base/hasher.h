#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace silt {

enum class Hash : std::uint64_t {};

/// Formats a hash as sixteen hexadecimal digits.
std::string toHex(Hash hash);

/// Folds a sequence of values into one hash. Not cryptographic.
class Hasher
{
public:
    void add(std::span<const std::byte> bytes);
    void add(std::int64_t value);

    Hash result() const { return Hash{m_state}; }

private:
    std::uint64_t m_state = 0;
};

} // namespace silt
