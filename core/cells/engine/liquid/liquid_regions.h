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
    /// The size and bounds of a region, stored at the index of its first run.
    struct Extent
    {
        int runs = 0;
        int cells = 0;
        int left = INT32_MAX;
        int right = 0;
        int bottom = 0;
    };

    void measure();

    std::vector<std::vector<LiquidRun>> m_bands;
    std::vector<LiquidRun> m_runs;
    std::vector<int> m_roots; ///< for union-find; a parent never comes after its run
    std::vector<Extent> m_extents;
    std::vector<LiquidRun> m_grouped;
};

} // namespace silt::cells
