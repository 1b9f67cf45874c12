#pragma once

#include "core/base/step_options.h"
#include "core/cells/engine/state/grid.h"

namespace silt::cells {

/// A stretch of one liquid in a row that is not in free fall, and so can bear pressure. Unless it
/// starts at a wall or at the air, it is at least four cells long.
struct LiquidRun
{
    /// The widest gap between two solids that a liquid leaves as a jet.
    static constexpr int maxMouthWidth = 32;

    Span span;
    std::uint8_t weight = 0;
};

/// Appends the runs of a row, from left to right.
void findLiquidRuns(const Grid &grid, int y, Simd simd, std::vector<LiquidRun> &runs);

} // namespace silt::cells
