#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace silt {

/// Returns the smallest value that at least `percent` of the values do not exceed, or zero if there
/// are no values.
template<typename Value>
Value percentileOf(std::vector<Value> values, int percent)
{
    if (values.empty())
        return {};
    const auto rank = std::max<std::ptrdiff_t>((std::ssize(values) * percent + 99) / 100, 1);
    std::ranges::nth_element(values, values.begin() + rank - 1);
    return values[rank - 1];
}

template<typename Value>
Value medianOf(std::vector<Value> values)
{
    return percentileOf(std::move(values), 50);
}

} // namespace silt
