#pragma once

#include <array>
#include <charconv>

namespace silt {

/// The nearest number of twelve digits, so that 2.1 - 3 is -0.9 again. It is for where a result
/// enters a design: a save writes numbers exactly, or the scene would play differently afterwards.
inline double withoutNoise(double value)
{
    constexpr int digits = 12;
    std::array<char, 32> text{};
    const char *end =
        std::to_chars(text.data(), &text.back(), value, std::chars_format::general, digits).ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

} // namespace silt
