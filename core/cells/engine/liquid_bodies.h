#pragma once

#include "core/cells/engine/liquid_runs.h"

namespace silt::cells {

struct Field;

/// Joins the runs of a world into connected bodies, each of one liquid. A body includes its
/// sleeping runs, which are remembered from when they were last awake.
class LiquidBodies
{
public:
    /// Runs in reading order.
    using Body = std::span<const LiquidRun>;

    /// The bodies that may be out of balance. They are valid until the next call.
    std::vector<Body> find(const Field &field);

private:
    /// Of a body, in the place of its first run.
    struct Extent
    {
        int runs = 0;
        int cells = 0;
        int left = INT32_MAX;
        int right = 0;
        int bottom = 0;
    };

    void join();
    int rootOf(int run);
    void measure();

    std::vector<std::vector<LiquidRun>> m_bands;
    std::vector<LiquidRun> m_runs;
    std::vector<int> m_parents; ///< never later than the run itself
    std::vector<Extent> m_extents;
    std::vector<LiquidRun> m_grouped;
};

} // namespace silt::cells
