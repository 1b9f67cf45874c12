#pragma once

#include "core/scene/kind.h"

namespace silt::terrain {

constexpr Size benchmarkSize{321, 321};

/// Each benchmark takes place in the middle of the map. Except for the avalanche, it is the same at
/// any map size.
std::vector<Benchmark> terrainBenchmarks(Size size);

} // namespace silt::terrain
