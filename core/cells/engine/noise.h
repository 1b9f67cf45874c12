#pragma once

#include "core/base/random.h"

#include <cstdint>

namespace silt::cells {

/// A random byte for every cell of a row, for vector code, which cannot afford a hash per cell.
/// Random numbers choose two windows on a fixed table, and the byte at `x` combines `first[x]` and
/// `second[x]`. So it does not depend on how many cells are read at once.
struct NoiseRow
{
    const std::uint8_t *first = nullptr;
    const std::uint8_t *second = nullptr;
};

/// Returns independent bytes. Combine the two windows by exclusive or.
NoiseRow whiteNoise(Random random);

/// Returns bytes whose low seven bits are spread as evenly as possible, so that even a short
/// stretch of a row has the expected share under any threshold. Combine the two windows by
/// exclusive or.
NoiseRow evenNoise(Random random);

/// Returns bytes that vary smoothly along a row, between rows and over time. Add the two windows;
/// the sum is 128 on average. The pattern rises as gases do, and so gathers them into streaks.
NoiseRow gusts(Random random, std::int64_t tick, int y);

} // namespace silt::cells
