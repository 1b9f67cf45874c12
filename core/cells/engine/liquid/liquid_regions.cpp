#include "core/cells/engine/liquid/liquid_regions.h"

#include "core/cells/engine/state/connected_runs.h"
#include "core/cells/engine/state/live_state.h"

namespace silt::cells {
namespace {

/// Regions with fewer cells than this level out well enough by running sideways. A churning mixture
/// is full of them.
constexpr int minRegionCells = 16;

/// For each column of patches, the highest row of cells that is awake.
std::vector<int> highestAwakeRows(const PatchFlags &awake)
{
    std::vector<int> rows(awake.columns(), INT32_MAX);
    for (int band = awake.bands() - 1; band >= 0; --band) {
        for (int column = 0; column < awake.columns(); ++column)
            rows[column] = awake.band(band)[column] != 0 ? band * bandHeight : rows[column];
    }
    return rows;
}

} // namespace

std::vector<LiquidRegions::Runs> LiquidRegions::find(const LiveState &live)
{
    const PatchFlags &awake = live.activity.awake();
    m_bands.resize(awake.bands());
    live.forEach(awake.bands(), [&](int band) {
        if (std::count(awake.band(band), awake.band(band) + awake.columns(), 1) == 0)
            return;
        m_bands[band].clear();
        const auto [top, bottom] = live.rowsOf(band);
        for (int y = top; y < bottom; ++y)
            findLiquidRuns(live.grid, y, live.simd, m_bands[band]);
    });
    m_runs.clear();
    for (const std::vector<LiquidRun> &runs : m_bands)
        m_runs.insert(m_runs.end(), runs.begin(), runs.end());
    connectRuns(m_runs, m_roots,
                [](const LiquidRun &a, const LiquidRun &b) { return a.weight == b.weight; });
    measure();

    // A region's balance depends on what it touches and on what lies above it, however high.
    const std::vector<int> highest = highestAwakeRows(awake);
    const auto matters = [&](const Extent &extent) {
        return extent.cells >= minRegionCells && extent.runs > 1
               && *std::min_element(highest.begin() + extent.left / tileSide,
                                    highest.begin() + (extent.right - 1) / tileSide + 1)
                      <= extent.bottom;
    };
    std::vector<Runs> regions;
    std::vector<LiquidRun *> next(m_runs.size());
    m_grouped.resize(m_runs.size());
    LiquidRun *unused = m_grouped.data();
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (const Extent &extent = m_extents[run]; matters(extent)) {
            regions.emplace_back(unused, extent.runs);
            next[run] = std::exchange(unused, unused + extent.runs);
        }
        if (LiquidRun *&place = next[m_roots[run]])
            *place++ = m_runs[run];
    }
    return regions;
}

/// Computes the extent of each region.
void LiquidRegions::measure()
{
    m_extents.assign(m_runs.size(), {});
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const Span &span = m_runs[run].span;
        Extent &extent = m_extents[m_roots[run]];
        extent = {extent.runs + 1, extent.cells + span.end - span.begin,
                  std::min(extent.left, span.begin), std::max(extent.right, span.end), span.y};
    }
}

} // namespace silt::cells
