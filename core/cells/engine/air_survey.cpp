#include "core/cells/engine/air_survey.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/air_survey.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// A block is closed by one cell of wall, so that the thinnest wall holds, or by this many that are
/// loose.
constexpr int closingBulk = 10;
/// In steps of 32 degrees.
constexpr int mostLiftingHeat = 24;

void surveyBlocks(Field &field, Point origin)
{
    const Grid &grid = field.grid;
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
            bulk = Add(
                bulk, IfThenElse(wall, all(closingBulk), IfThenElseZero(isLoose(weights), all(1))));
            const Bytes warmth = load(grid.plane(Plane::WarmthHigh) + at);
            const Where lifts = below(warmth, INT8_MAX + 1);
            heat = Add(heat, IfThenElseZero(lifts, Min(warmth, all(mostLiftingHeat))));
        }
        store(bulk, &bulks[x]);
        store(heat, &heats[x]);
    }

    const int width = std::min(tileSide, grid.size().width - origin.x);
    std::fill(bulks.begin() + width, bulks.end(), 0);
    std::size_t at = field.air.flow.indexOf(Airflow::blockOf(origin));
    static_assert(Airflow::blockSide == 4);
    const auto sum = [](const std::uint8_t *four) { return four[0] + four[1] + four[2] + four[3]; };
    for (int x = 0; x < width; x += Airflow::blockSide, ++at) {
        field.air.open[at] = sum(&bulks[x]) < closingBulk ? -1 : 0;
        field.air.lift[at] = static_cast<std::int16_t>(sum(&heats[x]) & field.air.open[at]);
    }
}

} // namespace

void surveyBand(Field &field, int band)
{
    const auto [top, bottom] = field.rowsOf(band);
    const PatchFlags &stale = field.air.stale;
    for (int column = 0; column < stale.columns(); ++column) {
        if (stale.band(band)[column] == 0)
            continue;
        for (int y = top; y < bottom; y += Airflow::blockSide)
            surveyBlocks(field, {column * tileSide, y});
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

HWY_EXPORT(surveyBand);
HWY_EXPORT(findExposedInRow);

void surveyAir(Field &field, int band)
{
    SILT_KERNEL(surveyBand, field.simd)(field, band);
}

void findExposed(const Field &field, int y, std::vector<int> &columns)
{
    columns.clear();
    SILT_KERNEL(findExposedInRow, field.simd)(field.grid, y, columns);
}

} // namespace silt::cells
#endif
