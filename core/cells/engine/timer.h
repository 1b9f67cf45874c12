#pragma once

#include "core/base/random.h"
#include "core/cells/engine/material.h"

#include <algorithm>
#include <cstdint>

/// A cell's timer counts down its life or its burning in one byte. Low values drop every tick and
/// higher ones only now and then, which trades precision for range as a float does. Zero is off.
namespace silt::cells::timer {

constexpr std::uint8_t expired = 1;
constexpr std::uint8_t firstSlow = 128;
constexpr std::uint8_t firstGlacial = 192;
constexpr int slowPeriod = 8;
constexpr int glacialPeriod = 128;
constexpr int longestTicks = 8000;

/// The ticks that a timer is expected to run for.
constexpr int toTicks(std::uint8_t value)
{
    return std::min<int>(value, firstSlow - 1)
           + std::clamp(value - firstSlow + 1, 0, firstGlacial - firstSlow) * slowPeriod
           + std::max(value - firstGlacial + 1, 0) * glacialPeriod;
}

constexpr std::uint8_t fromTicks(int ticks)
{
    const auto beyond = [ticks](std::uint8_t base, int period) {
        return static_cast<std::uint8_t>(base + (ticks - toTicks(base) + period / 2) / period);
    };
    if (ticks < firstSlow)
        return static_cast<std::uint8_t>(ticks);
    if (ticks < toTicks(firstGlacial - 1))
        return beyond(firstSlow - 1, slowPeriod);
    return beyond(firstGlacial - 1, glacialPeriod);
}

/// The value of a timer that runs for a time drawn from `duration`.
inline std::uint8_t draw(Duration duration, Dice &dice)
{
    // One more, because a timer has expired when it reaches one.
    return fromTicks(dice.between(duration.shortest, duration.longest) + 1);
}

/// A running timer drops with a chance of one in this many each tick.
constexpr int periodOf(std::uint8_t value)
{
    if (value < firstSlow)
        return 1;
    return value < firstGlacial ? slowPeriod : glacialPeriod;
}

} // namespace silt::cells::timer
