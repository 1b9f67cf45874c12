#pragma once

#include "core/cells/engine/liquid/liquid_runs.h"

namespace silt::cells {

struct LiveState;

/// Joins the liquid runs of a world into connected regions, each of one liquid. A region includes
/// its sleeping runs, which are remembered from when they were last awake.
class LiquidRegions
{
public:
    /// The runs of one region, in reading order.
    using Runs = std::span<const LiquidRun>;

    /// Returns the regions that may be out of balance. They are valid until the next call.
    std::vector<Runs> find(const LiveState &live);

private:
    /// The size and bounds of a region.
    struct Extent
    {
        int runs = 0;
        int cells = 0;
        int left = INT32_MAX;
        int right = 0;
        int bottom = 0;
        int next = -1; ///< where in `m_grouped` its next run goes, if it is wanted
    };

    void measure();

    std::vector<std::vector<LiquidRun>> m_bands;
    std::vector<LiquidRun> m_runs;
    std::vector<int> m_regions; ///< for each run, a position in `m_extents`
    std::vector<Extent> m_extents;
    std::vector<LiquidRun> m_grouped;
};

} // namespace silt::cells
