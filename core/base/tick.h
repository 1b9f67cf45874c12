#pragma once

#include <cstdint>

namespace silt {

/// A number of simulation steps.
using Tick = std::int64_t;

constexpr int ticksPerSecond = 60;

/// This is five centuries of play: far beyond any run, and far below an overflow.
constexpr Tick lastTick = 1'000'000'000'000;

} // namespace silt
