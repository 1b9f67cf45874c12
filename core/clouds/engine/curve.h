#pragma once

#include "core/base/colour.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace silt::clouds {

constexpr std::size_t maxStops = 32;

/// A value at a share of a particle's life.
template<typename Value>
struct Stop
{
    double at = 0;
    Value value{};

    bool operator==(const Stop &) const = default;
};

// The stops of both are sorted by their place.
using Curve = std::vector<Stop<double>>;
using Gradient = std::vector<Stop<Rgb>>;

inline double mixed(double from, double to, double share)
{
    return from + (to - from) * share;
}

inline Rgb mixed(Rgb from, Rgb to, double share)
{
    return blend(from, to, static_cast<int>(std::lround(255 * std::clamp(share, 0.0, 1.0))));
}

/// Joins the stops by straight lines. Without any, it returns `usual`.
template<typename Value>
Value valueAt(const std::vector<Stop<Value>> &stops, double at, Value usual)
{
    if (stops.empty())
        return usual;
    const auto after = std::ranges::upper_bound(stops, at, {}, &Stop<Value>::at);
    if (after == stops.begin() || after == stops.end())
        return after == stops.begin() ? stops.front().value : stops.back().value;
    const Stop<Value> &before = *std::prev(after);
    return mixed(before.value, after->value, (at - before.at) / (after->at - before.at));
}

} // namespace silt::clouds
