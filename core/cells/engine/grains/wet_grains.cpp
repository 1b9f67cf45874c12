#include "core/cells/engine/grains/wet_grains.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/grains/wet_grains.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

void findWetInSpan(const Grid &grid, Span span, Point side, GrainState state,
                   std::vector<Point> &grains)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, span.y);
    const std::ptrdiff_t step = grid.offsetOf(side);
    for (int x = span.begin; x < span.end; x += laneCount()) {
        const Where isWet = And(isPowder(load(weights + x)), isLiquid(load(weights + x + step)));
        if (nowhere(isWet))
            continue;
        const Where falls = has(load(grid.row(Plane::Motion, span.y) + x), motion::speed);
        const Where sinks = displaces(load(weights + x), load(weights + x + grid.stride()));
        forEachLane(state == GrainState::Falling ? And(isWet, falls)
                                                 : except(isWet, Or(falls, sinks)),
                    [&](int lane) { grains.push_back({x + lane, span.y}); });
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(findWetInSpan);

void findWetGrains(const Grid &grid, Span span, Point side, GrainState state, Simd simd,
                   std::vector<Point> &grains)
{
    SILT_KERNEL(findWetInSpan, simd)(grid, span, side, state, grains);
}

} // namespace silt::cells
#endif
