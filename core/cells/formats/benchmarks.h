#pragma once

#include "core/scene/kind.h"

namespace silt::cells {

/// This is the size of The Powder Toy's world, so that the figures can be compared.
constexpr Size benchmarkSize{612, 384};

/// Returns five scenes: falling sand, a dam break, a mixture that sorts itself, a fire, and sand at
/// rest.
std::vector<Benchmark> cellBenchmarks(Size size);

} // namespace silt::cells
