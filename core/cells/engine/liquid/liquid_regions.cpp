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
    connectRuns(m_runs, m_regions,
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
    int grouped = 0;
    for (Extent &extent : m_extents)
        extent.next = matters(extent) ? std::exchange(grouped, grouped + extent.runs) : -1;
    m_grouped.resize(grouped);
    std::vector<Runs> regions;
    for (const Extent &extent : m_extents) {
        if (extent.next >= 0)
            regions.emplace_back(&m_grouped[extent.next], extent.runs);
    }
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (int &next = m_extents[m_regions[run]].next; next >= 0)
            m_grouped[next++] = m_runs[run];
    }
    return regions;
}

/// Numbers the regions, and computes the extent of each.
void LiquidRegions::measure()
{
    m_extents.clear();
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        const int root = m_regions[run];
        m_regions[run] = root == run ? static_cast<int>(m_extents.size()) : m_regions[root];
        const Span &span = m_runs[run].span;
        Extent &extent = root == run ? m_extents.emplace_back() : m_extents[m_regions[run]];
        extent = {extent.runs + 1, extent.cells + span.end - span.begin,
                  std::min(extent.left, span.begin), std::max(extent.right, span.end), span.y};
    }
}

} // namespace silt::cells
