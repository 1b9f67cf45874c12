#pragma once

#include "core/scene/kind.h"

namespace silt::terrain {

constexpr Size benchmarkSize{321, 321};

/// Each happens in the middle of the map, and but for the avalanche is the same on any size of it.
std::vector<Benchmark> terrainBenchmarks(Size size);

} // namespace silt::terrain
