#pragma once

#include "core/scene/kind.h"

namespace silt::cells {

/// This is the size of The Powder Toy's world, so that the figures can be compared.
constexpr Size benchmarkSize{612, 384};

/// Returns falling sand, a dam break, a mixture that sorts itself, a fire, sand at rest, a lake
/// with waves, and a heap of rigid bodies.
std::vector<Benchmark> cellBenchmarks(Size size);

} // namespace silt::cells
