#include "core/cells/engine/rules/candidates.h"

#include "core/cells/engine/materials/timer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/rules/candidates.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

HWY_INLINE Bytes age(Bytes timers, Bytes random)
{
    const Where drops =
        Or(Or(below(timers, timer::firstSlow), lacks(random, timer::slowestPeriod - 1)),
           And(below(timers, timer::firstSlowest), lacks(random, timer::slowPeriod - 1)));
    return IfThenElse(And(drops, Lt(all(timer::expired), timers)), Sub(timers, all(1)), timers);
}

/// Selects the cells that act and touch another material that responds, and those that emit and
/// touch empty space.
HWY_INLINE Where hasPartner(const Grid &grid, std::ptrdiff_t at)
{
    const std::uint8_t *cellTraits = grid.plane(Plane::Traits) + at;
    const std::uint8_t *materials = grid.plane(Plane::Material) + at;
    const std::uint8_t *weights = grid.plane(Plane::Weight) + at;
    Bytes around = all(0);
    Where vacancy = FirstN(Tag(), 0);
    for (const Point side : sides) {
        const std::ptrdiff_t offset = grid.offsetOf(side);
        around = Or(around, IfThenZeroElse(Eq(load(materials + offset), load(materials)),
                                           load(cellTraits + offset)));
        vacancy = Or(vacancy, Eq(load(weights + offset), all(weight::air)));
    }
    const Bytes own = load(cellTraits);
    return Or(And(has(own, traits::acts), has(around, traits::responds)),
              And(has(own, traits::emits), vacancy));
}

HWY_INLINE Bytes surroundingsOf(const Grid &grid, std::ptrdiff_t at)
{
    const auto flag = [](Where where, int bit) HWY_ATTR { return IfThenElseZero(where, all(bit)); };
    const Where acts = has(load(grid.plane(Plane::Traits) + at), traits::acts);
    Bytes around = all(0);
    for (int bit = 1; const Point side : sides) {
        const auto loadOf = [&](Plane plane) HWY_ATTR {
            return load(grid.plane(plane) + at + grid.offsetOf(side));
        };
        const Where responds = has(loadOf(Plane::Traits), traits::responds);
        around =
            Or(Or(around, flag(And(responds, lacks(loadOf(Plane::Marks), marks::burning)), bit)),
               Or(flag(isAiry(loadOf(Plane::Weight)), Candidate::air),
                  Or(flag(Eq(loadOf(Plane::Weight), all(weight::air)), Candidate::vacancy),
                     flag(And(acts, responds), Candidate::partner))));
        Bytes lightest = all(weight::fixed);
        for (const Point further : sides)
            lightest =
                Min(lightest, load(grid.plane(Plane::Weight) + at + grid.offsetOf(side + further)));
        around = Or(around, flag(And(has(loadOf(Plane::Marks), marks::burning), isAiry(lightest)),
                                 Candidate::blaze));
        bit *= 2;
    }
    return around;
}

/// Selects the cells whose shade is at least two above that of a neighbour.
HWY_INLINE Where isStrongerThanNeighbour(const Grid &grid, std::ptrdiff_t at)
{
    const auto shadeAt = [&](Point step) HWY_ATTR {
        return And(load(grid.plane(Plane::Marks) + at + grid.offsetOf(step)), all(marks::shade));
    };
    Bytes weakest = all(marks::shade);
    for (const Point side : sides)
        weakest = Min(weakest, shadeAt(side));
    return Lt(Add(weakest, all(1)), shadeAt({}));
}

/// Returns those of some lanes that are too warm or too cold for their material to be inert, or are
/// of a solution that may not be even.
HWY_INLINE std::uint64_t outsideInertRange(const LiveState &live, std::ptrdiff_t at,
                                           std::uint64_t lanes)
{
    const std::uint8_t *materials = live.grid.plane(Plane::Material) + at;
    // With its sign bit flipped, a warmth compares as a pair of unsigned bytes.
    const Bytes high = Xor(load(live.grid.plane(Plane::WarmthHigh) + at), all(0x80));
    const Bytes low = load(live.grid.plane(Plane::WarmthLow) + at);
    std::uint64_t outside = 0;
    while (lanes != 0) {
        const std::uint8_t material = materials[std::countr_zero(lanes)];
        const MaterialLookup::Entry &entry = live.lookup[MaterialId{material}];
        const int from = entry.inertFrom - INT16_MIN;
        const int to = entry.inertTo - INT16_MIN;
        const Where isColder =
            choose(Eq(high, all(from >> 8)), below(low, from), below(high, from >> 8));
        const Where isWarmer =
            choose(Eq(high, all(to >> 8)), Lt(all(to), low), Lt(all(to >> 8), high));
        const std::uint64_t alike = lanes & laneBits(Eq(load(materials), all(material)));
        outside |= alike & laneBits(Or(isColder, isWarmer));
        if (entry.isSolution)
            outside |= alike & laneBits(isStrongerThanNeighbour(live.grid, at));
        lanes &= ~alike;
    }
    return outside;
}

void findInSpan(LiveState &live, Span span, NoiseRow noise, std::vector<Candidate> &candidates)
{
    const Grid &grid = live.grid;
    for (int x = span.begin; x < span.end; x += laneCount()) {
        const std::ptrdiff_t at = grid.offsetOf({x, span.y});
        const auto loadOf = [&](Plane plane) HWY_ATTR { return load(grid.plane(plane) + at); };
        const Bytes cellTraits = loadOf(Plane::Traits);
        const Bytes timers = loadOf(Plane::Timer);
        const Where timed =
            except(has(timers, UINT8_MAX),
                   isFixedWith(loadOf(Plane::Weight), cellTraits, traits::remembers));
        const Where watched = Or(has(loadOf(Plane::Thermal), thermal::watched),
                                 has(loadOf(Plane::WarmthHigh), UINT8_MAX));
        const Where seeking = has(cellTraits, traits::acts | traits::emits);
        Where due = has(loadOf(Plane::Marks), marks::burning | marks::charge);
        if (nowhere(Or(Or(timed, watched), Or(seeking, due))))
            continue;
        if (!nowhere(timed)) {
            live.activity.markActive({x, span.y});
            const Bytes aged = IfThenElse(timed, age(timers, randomBytes(noise, x)), timers);
            store(aged, grid.plane(Plane::Timer) + at);
            due = Or(due, And(timed, Eq(aged, all(timer::expired))));
        }
        if (!nowhere(seeking))
            due = Or(due, hasPartner(grid, at));
        std::uint64_t chosen =
            laneBits(due) | outsideInertRange(live, at, laneBits(except(watched, due)));
        if (chosen == 0)
            continue;
        std::array<std::uint8_t, tileSide> around{};
        store(surroundingsOf(grid, at), around.data());
        for (; chosen != 0; chosen &= chosen - 1) {
            const int lane = std::countr_zero(chosen);
            candidates.push_back({{x + lane, span.y}, around[lane]});
        }
    }
}

} // namespace

std::vector<Candidate> findInBand(LiveState &live, int band)
{
    std::vector<Candidate> candidates;
    const Random random = live.randomFor(RandomStream::Ageing);
    live.forEachAwakeSpan(band, [&](Span span) {
        findInSpan(live, span, whiteNoise(random.at(span.y)), candidates);
    });
    return candidates;
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(findInBand);

std::vector<Candidate> findCandidates(LiveState &live, int band)
{
    return SILT_KERNEL(findInBand, live.simd)(live, band);
}

} // namespace silt::cells
#endif
