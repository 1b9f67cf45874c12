#include "core/clouds/engine/sweep.h"

#include "core/base/geometry.h"
#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/clouds/engine/sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::clouds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, blockSize>;
using Floats = hn::Vec<Tag>;

HWY_INLINE Floats all(float value)
{
    return hn::Set(Tag(), value);
}

struct Triple
{
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Triple load(const Vectors &vectors, std::size_t first)
{
    return {hn::LoadU(Tag(), &vectors.x[first]), hn::LoadU(Tag(), &vectors.y[first]),
            hn::LoadU(Tag(), &vectors.z[first])};
}

HWY_INLINE Triple towards(const Vectors &vectors, std::size_t index, const Triple &from)
{
    return {all(vectors.x[index]) - from.x, all(vectors.y[index]) - from.y,
            all(vectors.z[index]) - from.z};
}

HWY_INLINE Floats dot(const Triple &a, const Triple &b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// A vector of receivers, and one source.
struct Pair
{
    const Lineup &sources;
    Triple place;
    Triple velocity;
    Floats value;
    Floats range;
    Floats perRange;

    std::uint32_t source = 0;
    Triple d{};
    Floats square{};

    Triple sum{all(0), all(0), all(0)};
    Floats fourth = all(0);

    /// Lanes that are out of range have to add exactly nothing.
    HWY_INLINE Floats ifNear(Floats factor) const
    {
        return hn::IfThenElseZero(square < range * range, factor);
    }
    HWY_INLINE Floats weight() const { return all(sources.weights[source]); }
    HWY_INLINE Floats distance() const { return hn::Sqrt(hn::Max(square, all(1e-20F))); }

    HWY_INLINE void add(const Triple &vector, Floats factor)
    {
        sum = {sum.x + vector.x * factor, sum.y + vector.y * factor, sum.z + vector.z * factor};
    }

    /// Pushes away, damps along d, and drags.
    HWY_INLINE void addSpring(Floats r, Floats push, Floats damper, Floats drag)
    {
        const Triple slip = towards(sources.velocities, source, velocity);
        const Floats inverse = all(1) / r;
        add(d, ifNear((damper * dot(slip, d) * inverse - push) * inverse));
        add(slip, ifNear(drag));
    }
};

HWY_INLINE void addTerm(const terms::Contact &term, Pair &pair)
{
    const Floats r = pair.distance();
    pair.addSpring(r, all(term.spring) * (pair.range - r), all(term.damper), all(term.drag));
    pair.fourth = pair.fourth + pair.ifNear(all(1));
}

HWY_INLINE void addTerm(const terms::Attraction &term, Pair &pair)
{
    constexpr float draught = 0.2F;
    const Floats r = hn::Max(pair.distance(), all(term.softening));
    const Floats inverse = all(1) / r;
    const Floats inverseSquare = inverse * inverse;
    const Floats pull =
        (all(term.inverseFourth) * inverseSquare + all(term.inverseSquare)) * inverseSquare
        + all(term.cohesion) * hn::Max(all(1) - r * pair.perRange, all(0));
    const Floats share =
        hn::IfThenElseZero(pair.square > all(0), pair.ifNear(inverse * pair.weight()));
    const Floats inward = pull + all(draught * term.updraught);
    pair.add({pair.d.x * inward, pair.d.y * pull + all(term.updraught), pair.d.z * inward}, share);
}

HWY_INLINE void addTerm(const terms::Flow & /*term*/, Pair &pair)
{
    pair.add(towards(pair.sources.velocities, pair.source, {all(0), all(0), all(0)}),
             pair.ifNear(pair.weight()));
}

HWY_INLINE void addTerm(const terms::Fullness & /*term*/, Pair &pair)
{
    const Floats rest = all(1) - pair.distance() * pair.perRange;
    pair.fourth = pair.fourth + pair.ifNear(rest * rest * rest * pair.weight());
}

HWY_INLINE void addTerm(const terms::Density & /*term*/, Pair &pair)
{
    const Floats rest = all(1) - pair.square * pair.perRange * pair.perRange;
    pair.fourth = pair.fourth + pair.ifNear(rest * rest * rest * pair.weight());
}

HWY_INLINE void addTerm(const terms::Pressure &term, Pair &pair)
{
    const Floats r = pair.distance();
    const Floats rest = all(1) - r * pair.perRange;
    const Floats share = rest * rest;
    const Floats pressure = pair.value + all(pair.sources.values[pair.source]);
    pair.addSpring(r, all(term.spring) * pressure * share, all(term.damper) * share,
                   all(term.drag) * share);
}

struct Scratch
{
    std::vector<IndexRange> candidates;
    std::vector<std::uint32_t> near;
};

/// Without a branch for each, as about half of them are near some receiver.
HWY_INLINE std::span<const std::uint32_t> sift(const Pair &pair, Scratch &scratch)
{
    std::size_t count = 0;
    for (const IndexRange &range : scratch.candidates) {
        if (const std::size_t room = count + range.end - range.begin; room > scratch.near.size())
            scratch.near.resize(2 * room);
        for (std::uint32_t source = range.begin; source < range.end; ++source) {
            const Triple d = towards(pair.sources.places, source, pair.place);
            scratch.near[count] = source;
            count += hn::AllFalse(Tag(), dot(d, d) < pair.range * pair.range) ? 0 : 1;
        }
    }
    return std::span(scratch.near).first(count);
}

template<typename Each>
void sumEach(const Pairing &pairing, std::span<const IndexRange> blocks, float range,
             const Each term, glm::vec4 *sums)
{
    const Lineup &receivers = pairing.receivers();
    const auto width = static_cast<std::uint32_t>(hn::Lanes(Tag()));
    Scratch scratch;
    for (const IndexRange &block : blocks) {
        scratch.candidates.clear();
        pairing.findSources(block, scratch.candidates);
        for (std::uint32_t first = block.begin; first < block.end; first += width) {
            const Floats value = std::is_same_v<Each, terms::Pressure>
                                     ? hn::LoadU(Tag(), &receivers.values[first])
                                     : all(0);
            Pair pair{pairing.sources(),
                      load(receivers.places, first),
                      load(receivers.velocities, first),
                      value,
                      all(range),
                      all(1 / range)};
            for (const std::uint32_t source : sift(pair, scratch)) {
                pair.source = source;
                pair.d = towards(pair.sources.places, source, pair.place);
                pair.square = dot(pair.d, pair.d);
                addTerm(term, pair);
            }
            std::array<std::array<float, blockSize>, 4> lanes{};
            hn::StoreU(pair.sum.x, Tag(), lanes[0].data());
            hn::StoreU(pair.sum.y, Tag(), lanes[1].data());
            hn::StoreU(pair.sum.z, Tag(), lanes[2].data());
            hn::StoreU(pair.fourth, Tag(), lanes[3].data());
            for (std::uint32_t lane = 0; lane < std::min(width, block.end - first); ++lane)
                sums[first + lane] = {lanes[0][lane], lanes[1][lane], lanes[2][lane],
                                      lanes[3][lane]};
        }
    }
}

} // namespace

void sumBlocks(const Pairing &pairing, std::span<const IndexRange> blocks, float range,
               const Term &term, glm::vec4 *sums)
{
    std::visit([&](const auto &each) { sumEach(pairing, blocks, range, each, sums); }, term);
}

} // namespace silt::clouds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::clouds {

HWY_EXPORT(sumBlocks);

Sweeper::Sweeper(const StepOptions &options)
    : m_workers(options.threads)
    , m_simd(options.simd)
{
}

void Sweeper::sum(const Pairing &pairing, float range, const Term &term)
{
    constexpr int blocksPerJob = 48;
    const std::span<const IndexRange> blocks = pairing.blocks();
    const auto count = static_cast<int>(blocks.size());
    m_sums.resize(pairing.receivers().size());
    m_workers.forEach(divideRoundingUp(count, blocksPerJob), [&](int job) {
        const int first = job * blocksPerJob;
        SILT_KERNEL(sumBlocks, m_simd)(pairing,
                                       blocks.subspan(first, std::min(blocksPerJob, count - first)),
                                       range, term, m_sums.data());
    });
}

} // namespace silt::clouds
#endif
