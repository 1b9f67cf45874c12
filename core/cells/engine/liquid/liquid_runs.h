#pragma once

#include "core/base/step_options.h"
#include "core/cells/engine/state/grid.h"

namespace silt::cells {

/// A stretch of one liquid in a row that is not in free fall, and so can bear pressure. Unless it
/// starts at a wall or at the air, it is at least four cells long.
struct LiquidRun
{
    Span span;
    std::uint8_t weight = 0;
};

/// Appends the runs of a row, from left to right.
void findLiquidRuns(const Grid &grid, int y, Simd simd, std::vector<LiquidRun> &runs);

/// Appends a cell from within the liquid, wherever a lump of it stands on air in a span.
void findUnsupportedLiquid(const Grid &grid, Span span, Simd simd, std::vector<Point> &cells);

} // namespace silt::cells
