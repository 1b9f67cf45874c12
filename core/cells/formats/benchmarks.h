#pragma once

#include "core/scene/kind.h"

namespace silt::cells {

/// The size of The Powder Toy's world, so that figures compare.
constexpr Size benchmarkSize{612, 384};

/// Falling sand, a dam break, a mixture that sorts itself, a blaze, and sand at rest.
std::vector<Benchmark> cellBenchmarks(Size size);

} // namespace silt::cells
