#include "core/cells/engine/air/air_blocks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/air/air_blocks.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"
#include "core/cells/engine/tuning.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// A cell's heat counts toward lift up to this limit, in steps of 32 degrees.
constexpr int maxLiftingHeat = 24;

void updateBlocks(LiveState &live, Point origin)
{
    const Grid &grid = live.grid;
    std::array<std::uint8_t, tileSide> bulks{};
    std::array<std::uint8_t, tileSide> heats{};
    const int bottom = std::min(origin.y + Airflow::blockSide, grid.size().height);
    for (int x = 0; x < tileSide; x += laneCount()) {
        Bytes bulk = all(0);
        Bytes heat = all(0);
        for (int y = origin.y; y < bottom; ++y) {
            const std::ptrdiff_t at = grid.offsetOf({origin.x + x, y});
            const Bytes weights = load(grid.plane(Plane::Weight) + at);
            const Where wall = And(Eq(weights, all(weight::fixed)),
                                   lacks(load(grid.plane(Plane::Traits) + at), traits::porous));
            bulk = Add(bulk, IfThenElse(wall, all(tuning::closingBulk),
                                        IfThenElseZero(isLoose(weights), all(1))));
            const Bytes warmth = load(grid.plane(Plane::WarmthHigh) + at);
            const Where lifts = below(warmth, INT8_MAX + 1);
            heat = Add(heat, IfThenElseZero(lifts, Min(warmth, all(maxLiftingHeat))));
        }
        store(bulk, &bulks[x]);
        store(heat, &heats[x]);
    }

    const int width = std::min(tileSide, grid.size().width - origin.x);
    std::fill(bulks.begin() + width, bulks.end(), 0);
    std::size_t at = live.air.flow.indexOf(Airflow::blockOf(origin));
    static_assert(Airflow::blockSide == 4);
    const auto sum = [](const std::uint8_t *four) { return four[0] + four[1] + four[2] + four[3]; };
    for (int x = 0; x < width; x += Airflow::blockSide, ++at) {
        live.air.open[at] = sum(&bulks[x]) < tuning::closingBulk ? -1 : 0;
        live.air.lift[at] = static_cast<std::int16_t>(sum(&heats[x]) & live.air.open[at]);
    }
}

} // namespace

void updateBand(LiveState &live, int band)
{
    const auto [top, bottom] = live.rowsOf(band);
    const PatchFlags &stale = live.air.stale;
    for (int column = 0; column < stale.columns(); ++column) {
        if (stale.band(band)[column] == 0)
            continue;
        for (int y = top; y < bottom; y += Airflow::blockSide)
            updateBlocks(live, {column * tileSide, y});
    }
}

void findExposedInRow(const Grid &grid, int y, std::vector<int> &columns)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, y);
    for (int x = 0; x < grid.size().width; x += laneCount()) {
        const Bytes own = load(weights + x);
        const Bytes lightest = Min(Min(load(weights + x - 1), load(weights + x + 1)),
                                   load(weights + x - grid.stride()));
        forEachLane(Or(isGas(own), And(isPowder(own), isAiry(lightest))),
                    [&](int lane) { columns.push_back(x + lane); });
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(updateBand);
HWY_EXPORT(findExposedInRow);

void updateAirBlocks(LiveState &live, int band)
{
    SILT_KERNEL(updateBand, live.simd)(live, band);
}

void findExposed(const LiveState &live, int y, std::vector<int> &columns)
{
    columns.clear();
    SILT_KERNEL(findExposedInRow, live.simd)(live.grid, y, columns);
}

} // namespace silt::cells
#endif
