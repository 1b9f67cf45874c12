#include "core/clouds/engine/sorting.h"

#include "core/base/kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/clouds/engine/sorting.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::clouds::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void includeAll(std::span<const float> values, float &low, float &high)
{
    const hn::ScalableTag<float> lanes;
    auto lows = hn::Set(lanes, low);
    auto highs = hn::Set(lanes, high);
    for (; values.size() >= hn::Lanes(lanes); values = values.subspan(hn::Lanes(lanes))) {
        lows = hn::Min(lows, hn::LoadU(lanes, values.data()));
        highs = hn::Max(highs, hn::LoadU(lanes, values.data()));
    }
    low = hn::GetLane(hn::MinOfLanes(lanes, lows));
    high = hn::GetLane(hn::MaxOfLanes(lanes, highs));
    for (const float value : values) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

void numberBoxes(const Vectors &places, const Lattice &lattice, std::span<std::uint32_t> boxes)
{
    const hn::ScalableTag<float> lanes;
    const hn::RebindToSigned<decltype(lanes)> whole;
    const std::array axes{places.x.data(), places.y.data(), places.z.data()};
    std::size_t index = 0;
    for (; index + hn::Lanes(lanes) <= boxes.size(); index += hn::Lanes(lanes)) {
        auto box = hn::Zero(whole);
        auto isInside = hn::FirstN(lanes, hn::Lanes(lanes));
        for (int axis = 2; axis >= 0; --axis) {
            const auto value = hn::LoadU(lanes, axes[axis] + index);
            const auto low = hn::Set(lanes, lattice.reach.low[axis]);
            const auto inside =
                hn::Min(hn::Max(value, low), hn::Set(lanes, lattice.reach.high[axis]));
            const auto along =
                hn::ConvertTo(whole, (inside - low) * hn::Set(lanes, lattice.perMetre[axis]));
            box = hn::Mul(box, hn::Set(whole, lattice.counts[axis]))
                  + hn::And(along, hn::Set(whole, lattice.masks[axis]));
            isInside = hn::And(isInside, hn::Eq(inside, value));
        }
        const hn::RebindToUnsigned<decltype(lanes)> numbers;
        hn::StoreU(hn::IfThenElse(hn::RebindMask(numbers, isInside), hn::BitCast(numbers, box),
                                  hn::Set(numbers, lattice.outside())),
                   numbers, &boxes[index]);
    }
    for (; index < boxes.size(); ++index) {
        const glm::vec3 inside = glm::clamp(places[index], lattice.reach.low, lattice.reach.high);
        const glm::ivec3 box = lattice.boxOf(inside);
        boxes[index] =
            inside == places[index] ? lattice.rowOf(box.y, box.z) + box.x : lattice.outside();
    }
}

} // namespace silt::clouds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::clouds {

HWY_EXPORT(includeAll);
HWY_EXPORT(numberBoxes);

Bounds boundsOf(const ParticleGroup &group, Simd simd)
{
    Bounds bounds;
    for (int axis = 0;
         const std::vector<float> *values : {&group.places.x, &group.places.y, &group.places.z}) {
        SILT_KERNEL(includeAll, simd)(*values, bounds.low[axis], bounds.high[axis]);
        ++axis;
    }
    return bounds;
}

void findBoxes(const ParticleGroup &group, const Lattice &lattice, Simd simd,
               std::span<std::uint32_t> boxes)
{
    SILT_KERNEL(numberBoxes, simd)(group.places, lattice, boxes);
}

} // namespace silt::clouds
#endif
