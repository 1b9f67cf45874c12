#pragma once

#include "core/base/random.h"
#include "core/cells/engine/materials/material.h"

#include <algorithm>
#include <cstdint>

/// A cell's timer counts down its life or its burning in one byte. Low values drop every tick and
/// higher ones only now and then, which trades precision for range as a float does. Zero means that
/// the timer is off.
namespace silt::cells::timer {

constexpr std::uint8_t expired = 1;
constexpr std::uint8_t firstSlow = 128;
constexpr std::uint8_t firstSlowest = 192;
constexpr int slowPeriod = 8;
constexpr int slowestPeriod = 128;
constexpr int maxTicks = 8000;

/// Returns how many ticks a timer with this value is expected to run for.
constexpr int toTicks(std::uint8_t value)
{
    return std::min<int>(value, firstSlow - 1)
           + std::clamp(value - firstSlow + 1, 0, firstSlowest - firstSlow) * slowPeriod
           + std::max(value - firstSlowest + 1, 0) * slowestPeriod;
}

constexpr std::uint8_t fromTicks(int ticks)
{
    const auto beyond = [ticks](std::uint8_t base, int period) {
        return static_cast<std::uint8_t>(base + (ticks - toTicks(base) + period / 2) / period);
    };
    if (ticks < firstSlow)
        return static_cast<std::uint8_t>(ticks);
    if (ticks < toTicks(firstSlowest - 1))
        return beyond(firstSlow - 1, slowPeriod);
    return beyond(firstSlowest - 1, slowestPeriod);
}

/// Returns the value of a timer that runs for a random time within `duration`.
inline std::uint8_t draw(Duration duration, Random &random)
{
    // One tick is added, because a timer has expired when it reaches one.
    return fromTicks(random.between(duration.shortest, duration.longest) + 1);
}

/// A running timer drops with a chance of one in this many each tick.
constexpr int periodOf(std::uint8_t value)
{
    if (value < firstSlow)
        return 1;
    return value < firstSlowest ? slowPeriod : slowestPeriod;
}

} // namespace silt::cells::timer
