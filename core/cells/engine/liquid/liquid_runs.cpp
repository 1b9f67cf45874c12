#include "core/cells/engine/liquid/liquid_runs.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/liquid/liquid_runs.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

void findRunsInRow(const Grid &grid, int y, std::vector<LiquidRun> &runs)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, y);
    const std::uint8_t *weightsBelow = grid.row(Plane::Weight, y + 1);
    const std::uint8_t *motions = grid.row(Plane::Motion, y);
    const auto falls = [=](int x) {
        return (motions[x] & motion::speed) != 0 || weightsBelow[x] < weights[x];
    };
    // Liquid that falls between cells at rest, or through a gap between solids, is part of the
    // region.
    const auto add = [&](int begin, int end) {
        const std::uint8_t own = weights[begin];
        const bool isInGap = std::min(weights[begin - 1], weights[end]) >= weight::powder;
        while (!isInGap && begin < end && falls(begin))
            ++begin;
        while (!isInGap && begin < end && falls(end - 1))
            --end;
        if (begin < end)
            runs.push_back({{y, begin, end}, own});
    };

    std::optional<int> begin;
    for (int x = 0; x < grid.size().width; x += laneCount()) {
        const Bytes own = load(weights + x);
        const Where liquid = isLiquid(own);
        if (nowhere(liquid))
            continue;
        const auto goesOn = [&](int offset)
                                HWY_ATTR { return Eq(own, load(weights + x + offset)); };
        // Short runs are skipped: a churning mixture is full of them, and they would cost much time
        // but bear no pressure.
        const Bytes left = load(weights + x - 1);
        const Bytes right = load(weights + x + 1);
        const Where isOnSurface = And(isAiry(Min(left, load(weights + x - grid.stride()))),
                                      lacks(load(motions + x), motion::speed));
        const Where counts = Or(And(goesOn(1), And(goesOn(2), goesOn(3))),
                                Or(isOnSurface, Eq(Max(left, right), all(weight::fixed))));
        std::uint64_t firsts = laneBits(except(And(liquid, counts), goesOn(-1)));
        std::uint64_t lasts = laneBits(except(liquid, goesOn(1)));
        while (begin || firsts != 0) {
            if (!begin) {
                begin = x + std::countr_zero(firsts);
                lasts &= UINT64_MAX << std::countr_zero(firsts);
                firsts &= firsts - 1;
            }
            if (lasts == 0)
                break;
            add(*std::exchange(begin, std::nullopt), x + std::countr_zero(lasts) + 1);
        }
    }
}

void findUnsupportedInRow(const Grid &grid, Span span, std::vector<Point> &cells)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, span.y);
    const std::ptrdiff_t stride = grid.stride();
    for (int x = span.begin; x < span.end; x += laneCount()) {
        const Where hangs = And(isLiquid(load(weights + x)), isAiry(load(weights + x + stride)));
        if (nowhere(hangs))
            continue;
        Where isBacked = hangs;
        for (const std::ptrdiff_t row : {stride, 2 * stride}) {
            for (const int aside : {-1, 0, 1})
                isBacked = And(isBacked, isLiquid(load(weights + x + aside - row)));
        }
        forEachLane(isBacked, [&](int lane) { cells.push_back({x + lane, span.y - 2}); });
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(findRunsInRow);
HWY_EXPORT(findUnsupportedInRow);

void findLiquidRuns(const Grid &grid, int y, Simd simd, std::vector<LiquidRun> &runs)
{
    SILT_KERNEL(findRunsInRow, simd)(grid, y, runs);
}

void findUnsupportedLiquid(const Grid &grid, Span span, Simd simd, std::vector<Point> &cells)
{
    SILT_KERNEL(findUnsupportedInRow, simd)(grid, span, cells);
}

} // namespace silt::cells
#endif
