#include "core/cells/engine/grains/throats.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/grains/throats.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

/// Lists the gaps between two fixed cells of a row, where the passage widens below and is
/// no narrower above.
void findGaps(const Grid &grid, int y, std::vector<Span> &gaps)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, y);
    const std::uint8_t *weightsBelow = grid.row(Plane::Weight, y + 1);
    const std::uint8_t *weightsAbove = grid.row(Plane::Weight, y - 1);
    int begin = 0;
    const auto endAt = [&](int end) {
        if (end - begin <= tuning::maxThroatWidth
            && std::min(weightsBelow[begin - 1], weightsBelow[end]) != weight::fixed
            && std::max(weightsAbove[begin], weightsAbove[end - 1]) != weight::fixed)
            gaps.push_back({y, begin, end});
    };
    // The margin is fixed, so the last gap ends at the first cell beyond the edge.
    for (int x = 0; x <= grid.size().width; x += laneCount()) {
        const Where isFixed = Eq(load(weights + x), all(weight::fixed));
        const Where followsFixed = Eq(load(weights + x - 1), all(weight::fixed));
        forEachLane(And(Xor(isFixed, followsFixed), firstLanes(grid.size().width + 1 - x)),
                    [&](int lane) {
                        if (weights[x + lane] == weight::fixed)
                            endAt(x + lane);
                        else
                            begin = x + lane;
                    });
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {
namespace {

HWY_EXPORT(findGaps);

/// Whether the rows over a gap are so full of powder that its grains touch.
bool isLoaded(const Grid &grid, Span gap)
{
    constexpr int rows = 4;
    constexpr int columns = 8;
    int grains = 0;
    for (int column = 0; column < columns; ++column) {
        Point place{gap.begin + (gap.end - gap.begin) * (2 * column + 1) / (2 * columns),
                    gap.y - 1};
        for (; place.y >= gap.y - rows && grid.weightAt(place) != weight::fixed; --place.y)
            grains += grid.isPowder(place) ? 1 : 0;
    }
    return 3 * grains > rows * columns;
}

void limitSpeed(const Grid &grid, Span throat, int quarters)
{
    for (int x = throat.begin; x < throat.end; ++x) {
        std::uint8_t &bits = grid.row(Plane::Motion, throat.y)[x];
        if (grid.isPowder({x, throat.y}))
            bits = std::min(bits, motion::withSpeed(bits, quarters));
    }
}

void regulate(LiveState &live, Span throat, Random random, std::vector<Point> &closed)
{
    const Grid &grid = live.grid;
    const double speed =
        tuning::dischargeCoefficient * std::sqrt(Flyer::gravity * (throat.end - throat.begin - 1));
    if (live.activity.isAwake(throat))
        limitSpeed(grid, throat, random.round(4 * speed));
    const auto falls = [&](Point place) {
        return grid.isPowder(place)
               && sinksThrough(grid.weightAt(place), grid.weightAt(place + Point{0, 1}));
    };
    for (Point place{throat.begin, throat.y}; place.x < throat.end && speed < 1; ++place.x) {
        const Point above = place + Point{0, -1};
        if (!random.chance(speed) && (grid.isPowder(place) || falls(above)))
            closed.push_back(place);
        if (speed > 0 && (falls(place) || falls(above)))
            live.activity.markActive(place);
    }
}

} // namespace

std::vector<Point> Throats::findClosed(LiveState &live)
{
    const Grid &grid = live.grid;
    const PatchFlags &awake = live.activity.awake();
    if (!live.has(Phase::Powder)) {
        m_bands.clear();
        return {};
    }
    m_bands.resize(awake.bands());
    live.forEach(awake.bands(), [&](int band) {
        if (!live.activity.isAwake({band * bandHeight, 0, grid.size().width}))
            return;
        m_bands[band].clear();
        const auto [top, bottom] = live.rowsOf(band);
        for (int y = top; y < bottom; ++y)
            SILT_KERNEL(findGaps, live.simd)(grid, y, m_bands[band]);
        std::erase_if(m_bands[band], [&](Span gap) { return !isLoaded(grid, gap); });
    });
    const Random random = live.randomFor(RandomStream::Throat);
    std::vector<Point> closed;
    for (const std::vector<Span> &throats : m_bands) {
        for (const Span throat : throats)
            regulate(live, throat, random.at(throat.y, throat.begin), closed);
    }
    return closed;
}

} // namespace silt::cells
#endif
