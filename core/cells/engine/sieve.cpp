#include "core/cells/engine/sieve.h"

#include "core/cells/engine/timer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/sieve.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

HWY_INLINE Bytes age(Bytes timers, Bytes dice)
{
    const Where drops =
        Or(Or(below(timers, timer::firstSlow), lacks(dice, timer::glacialPeriod - 1)),
           And(below(timers, timer::firstGlacial), lacks(dice, timer::slowPeriod - 1)));
    return IfThenElse(And(drops, Lt(all(timer::expired), timers)), Sub(timers, all(1)), timers);
}

/// Cells that act and touch one that responds, and cells that emit and touch empty space.
HWY_INLINE Where hasPartner(const std::uint8_t *cellTraits, const std::uint8_t *weights,
                            std::ptrdiff_t stride)
{
    Bytes around = all(0);
    Where vacancy = FirstN(Tag(), 0);
    for (const std::ptrdiff_t offset : {-stride, std::ptrdiff_t{-1}, std::ptrdiff_t{1}, stride}) {
        around = Or(around, load(cellTraits + offset));
        vacancy = Or(vacancy, Eq(load(weights + offset), all(weight::air)));
    }
    const Bytes own = load(cellTraits);
    return Or(And(has(own, traits::acts), has(around, traits::responds)),
              And(has(own, traits::emits), vacancy));
}

void sieveSpan(Field &field, Span span, NoiseRow noise, std::vector<Point> &candidates)
{
    const Grid &grid = field.grid;
    const std::uint8_t *cellTraits = grid.row(Plane::Traits, span.y);
    const std::uint8_t *weights = grid.row(Plane::Weight, span.y);
    const std::uint8_t *cellMarks = grid.row(Plane::Marks, span.y);
    std::uint8_t *timers = grid.row(Plane::Timer, span.y);
    for (int x = span.begin; x < span.end; x += laneCount()) {
        const bool isTimed = !AllTrue(Tag(), Eq(load(timers + x), all(0)));
        if (!isTimed && nowhere(has(load(cellTraits + x), traits::acts | traits::emits)))
            continue;
        if (isTimed)
            field.activity.stir({x, span.y});
        const Bytes aged = age(load(timers + x), roll(noise, x));
        store(aged, timers + x);
        const Where due =
            Or(Eq(aged, all(timer::expired)), has(load(cellMarks + x), marks::burning));
        const Where chosen = Or(due, hasPartner(cellTraits + x, weights + x, grid.stride()));
        for (std::uint64_t bits = laneBits(chosen); bits != 0; bits &= bits - 1)
            candidates.push_back({x + std::countr_zero(bits), span.y});
    }
}

} // namespace

std::vector<Point> sieveBand(Field &field, int band)
{
    std::vector<Point> candidates;
    const Dice dice = field.diceFor(Roll::Ageing);
    field.forEachAwakeSpan(
        band, [&](Span span) { sieveSpan(field, span, whiteNoise(dice.at(span.y)), candidates); });
    return candidates;
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(sieveBand);

std::vector<Point> sieve(Field &field, int band)
{
    return SILT_KERNEL(sieveBand, field.simd)(field, band);
}

} // namespace silt::cells
#endif
