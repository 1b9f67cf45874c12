#include "core/cells/engine/liquid/liquid_regions.h"

#include "core/cells/engine/state/live_state.h"

#include <numeric>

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
    join();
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
        if (LiquidRun *&place = next[m_parents[run]])
            *place++ = m_runs[run];
    }
    return regions;
}

void LiquidRegions::join()
{
    const int count = static_cast<int>(m_runs.size());
    m_parents.resize(count);
    std::iota(m_parents.begin(), m_parents.end(), 0);
    int above = 0; // the first run that may touch this one or a later one from above
    for (int run = 0; run < count; ++run) {
        const auto &[span, weight] = m_runs[run];
        const auto isBefore = [y = span.y - 1, x = span.begin](const Span &other) {
            return other.y < y || (other.y == y && other.end <= x);
        };
        while (isBefore(m_runs[above].span))
            ++above;
        for (int other = above;
             m_runs[other].span.y < span.y && m_runs[other].span.begin < span.end; ++other) {
            if (m_runs[other].weight != weight)
                continue;
            const int first = rootOf(other);
            const int second = rootOf(run);
            m_parents[std::max(first, second)] = std::min(first, second);
        }
    }
}

int LiquidRegions::rootOf(int run)
{
    while (m_parents[run] != run) {
        m_parents[run] = m_parents[m_parents[run]];
        run = m_parents[run];
    }
    return run;
}

/// Computes the extent of each region, and points every run straight at its root.
void LiquidRegions::measure()
{
    m_extents.assign(m_runs.size(), {});
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        m_parents[run] = m_parents[m_parents[run]];
        const Span &span = m_runs[run].span;
        Extent &extent = m_extents[m_parents[run]];
        extent = {extent.runs + 1, extent.cells + span.end - span.begin,
                  std::min(extent.left, span.begin), std::max(extent.right, span.end), span.y};
    }
}

} // namespace silt::cells
