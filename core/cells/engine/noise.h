#pragma once

#include "core/base/random.h"

#include <cstdint>

namespace silt::cells {

/// A random byte for every cell of a row, for vector code, which cannot afford a hash a cell. The
/// dice choose two windows on a fixed table, and the byte at `x` combines `first[x]` and
/// `second[x]`; so it does not depend on how many cells are read at once.
struct NoiseRow
{
    const std::uint8_t *first = nullptr;
    const std::uint8_t *second = nullptr;
};

/// Independent bytes, to be combined by exclusive or.
NoiseRow whiteNoise(Dice dice);

/// Bytes whose low seven bits are spread as evenly as can be over any stretch of a row, so that
/// even a short one has just its share under any threshold. To be combined by exclusive or.
NoiseRow evenNoise(Dice dice);

/// Bytes that vary smoothly along a row, between rows and over time, to be added. The sum is 128
/// on average. The pattern climbs as gases do, and so gathers them into tongues and wisps.
NoiseRow gusts(Dice dice, std::int64_t tick, int y);

} // namespace silt::cells
