#pragma once

#include <array>
#include <charconv>

namespace silt {

/// Rounds to twelve significant digits, so that 2.1 - 3 gives -0.9. Use it where a computed value
/// enters a design. A save cannot round, as the scene would then play differently.
inline double roundedToTwelveDigits(double value)
{
    constexpr int digits = 12;
    std::array<char, 32> text{};
    const char *end =
        std::to_chars(text.data(), &text.back(), value, std::chars_format::general, digits).ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

} // namespace silt
