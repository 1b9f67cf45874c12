#pragma once

#include "core/base/step_options.h"
#include "core/cells/engine/state/grid.h"

namespace silt::cells {

/// A grain that sinks through liquid is neither of these.
enum class GrainState { Resting, Falling };

/// Appends the grains of a span that have liquid on one side.
void findWetGrains(const Grid &grid, Span span, Point side, GrainState state, Simd simd,
                   std::vector<Point> &grains);

} // namespace silt::cells
