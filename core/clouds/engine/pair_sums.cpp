#include "core/clouds/engine/pair_sums.h"

#include "core/base/geometry.h"
#include "core/base/kernel.h"
#include "core/clouds/engine/set_bits.h"
#include "core/clouds/engine/tuning.h"

#include <bit>
#include <glm/gtc/type_ptr.hpp>
#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/clouds/engine/pair_sums.cpp"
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

HWY_INLINE Triple all(const Vectors &vectors, std::size_t index)
{
    return {all(vectors.x[index]), all(vectors.y[index]), all(vectors.z[index])};
}

HWY_INLINE Triple between(const Triple &from, const Triple &to)
{
    return {to.x - from.x, to.y - from.y, to.z - from.z};
}

HWY_INLINE Floats dot(const Triple &a, const Triple &b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Returns 1/√square to five parts in a million, by Newton's method. A root and a division are
/// slower, and the processors' own estimates differ from each other.
HWY_INLINE Floats inverseRoot(Floats square)
{
    const hn::RebindToSigned<Tag> whole;
    Floats root = hn::BitCast(Tag(), hn::Set(whole, 0x5f375a86)
                                         - hn::ShiftRight<1>(hn::BitCast(whole, square)));
    const Floats half = square * all(0.5F);
    for (int round = 0; round < 2; ++round)
        root = root * (all(1.5F) - half * root * root);
    return root;
}

/// A vector of receivers, and a source for each.
struct Pair
{
    Triple place;
    Triple velocity;
    Floats range;
    Floats perRange;
    Floats value{};

    Triple d{};
    Floats square{};
    Triple sourceVelocity{};
    Floats weight{};
    Floats sourceValue{};

    Triple sum{all(0), all(0), all(0)};
    Floats fourth = all(0);
    Triple slips{all(0), all(0), all(0)};

    /// Lanes that are out of range have to add exactly nothing.
    HWY_INLINE Floats ifNear(Floats factor) const
    {
        return hn::IfThenElseZero(square < range * range, factor);
    }
    HWY_INLINE void meet(const Triple &itsPlace, const Triple &itsVelocity)
    {
        d = between(place, itsPlace);
        square = dot(d, d);
        sourceVelocity = itsVelocity;
    }
    HWY_INLINE Floats inverseDistance() const { return inverseRoot(hn::Max(square, all(1e-20F))); }
    HWY_INLINE void add(const Triple &vector, Floats factor)
    {
        sum = {sum.x + vector.x * factor, sum.y + vector.y * factor, sum.z + vector.z * factor};
    }

    /// Adds a push away from the source, damping along d, and drag in every direction.
    HWY_INLINE void addSpring(Floats inverse, Floats push, Floats damper, Floats drag)
    {
        const Triple slip = between(velocity, sourceVelocity);
        add(d, ifNear((damper * dot(slip, d) * inverse - push) * inverse));
        add(slip, ifNear(drag));
    }
};

HWY_INLINE void addTerm(const terms::Count & /*term*/, Pair &pair)
{
    pair.fourth = pair.fourth + pair.ifNear(all(1));
}

/// Returns the share of a contact's strength that stays stable in the crowd around a pair.
HWY_INLINE Floats strengthOf(const Pair &pair)
{
    return hn::Min(all(tuning::maxLoad) * hn::Min(pair.value, pair.sourceValue), all(1));
}

HWY_INLINE void addTerm(const terms::Contact &term, Pair &pair)
{
    const Floats strength = strengthOf(pair);
    const Floats inverse = pair.inverseDistance();
    pair.addSpring(inverse, all(term.spring) * strength * (pair.range - pair.square * inverse),
                   all(term.damper) * strength, all(term.drag) * strength);
}

HWY_INLINE void addTerm(const terms::Grip &term, Pair &pair)
{
    const Floats strength = strengthOf(pair);
    // With so many sums to keep, the long chain of `inverseRoot()` would be the slower.
    const Floats distance = hn::Sqrt(hn::Max(pair.square, all(1e-20F)));
    const Floats inverse = all(1) / distance;
    const Floats push = hn::IfThenElseZero(pair.square > all(0), all(term.contact.spring) * strength
                                                                     * (pair.range - distance));
    const Triple slip = between(pair.velocity, pair.sourceVelocity);
    const Floats along = dot(slip, pair.d) * inverse;
    const Floats across = hn::Sqrt(hn::Max(dot(slip, slip) - along * along, all(1e-12F)));
    const Floats braking = hn::Min(all(term.friction) * push / across,
                                   all(term.maxBraking) * hn::Min(pair.value, pair.sourceValue));
    pair.addSpring(inverse, push, all(term.contact.damper) * strength - braking,
                   all(term.contact.drag) * strength + braking);
    pair.fourth = pair.fourth + pair.ifNear(push);
    pair.slips = {pair.slips.x + pair.ifNear(slip.x), pair.slips.y + pair.ifNear(slip.y),
                  pair.slips.z + pair.ifNear(slip.z)};
}

HWY_INLINE void addTerm(const terms::Attraction &term, Pair &pair)
{
    const Floats square =
        hn::Max(pair.square, all(std::max(term.softening * term.softening, 1e-20F)));
    const Floats inverse = inverseRoot(square);
    const Floats inverseSquare = inverse * inverse;
    Floats pull = all(term.inverseSquare) * inverseSquare;
    if (term.inverseFourth != 0)
        pull = pull + all(term.inverseFourth) * inverseSquare * inverseSquare;
    if (term.cohesion != 0)
        pull =
            pull + all(term.cohesion) * hn::Max(all(1) - square * inverse * pair.perRange, all(0));
    const Floats share =
        hn::IfThenElseZero(pair.square > all(0), pair.ifNear(inverse * pair.weight));
    const Floats inward = pull + all(tuning::draught * term.updraught);
    pair.add({pair.d.x * inward, pair.d.y * pull + all(term.updraught), pair.d.z * inward}, share);
    pair.fourth = pair.fourth + share;
}

HWY_INLINE void addTerm(const terms::Flow & /*term*/, Pair &pair)
{
    pair.add(pair.sourceVelocity, pair.ifNear(pair.weight));
}

HWY_INLINE void addTerm(const terms::Fullness & /*term*/, Pair &pair)
{
    const Floats rest = all(1) - pair.square * pair.inverseDistance() * pair.perRange;
    pair.fourth = pair.fourth + pair.ifNear(rest * rest * rest * pair.weight);
}

HWY_INLINE void addTerm(const terms::Density & /*term*/, Pair &pair)
{
    const Floats rest = all(1) - pair.square * pair.perRange * pair.perRange;
    pair.fourth = pair.fourth + pair.ifNear(rest * rest * rest * pair.weight);
}

HWY_INLINE void addTerm(const terms::Pressure &term, Pair &pair)
{
    const Floats inverse = pair.inverseDistance();
    const Floats rest = all(1) - pair.square * inverse * pair.perRange;
    const Floats share = rest * rest;
    pair.addSpring(inverse, all(term.spring) * (pair.value + pair.sourceValue) * share,
                   all(term.damper) * share, all(term.drag) * share);
}

template<typename Each>
constexpr bool isContact =
    std::is_same_v<Each, terms::Contact> || std::is_same_v<Each, terms::Grip>;
template<typename Each>
constexpr bool readsValues = isContact<Each> || std::is_same_v<Each, terms::Pressure>;

/// Whether it is known from their values that none of the receivers has a source in range.
template<typename Each>
HWY_INLINE bool areAlone(const Pair &pair)
{
    return isContact<Each> && hn::AllFalse(Tag(), pair.value > all(0));
}

struct Scratch
{
    std::vector<IndexRange> candidates;
    std::vector<std::uint32_t> near;
};

/// Returns the candidates that are in range of the box around some receivers. Here the lanes are
/// sources.
HWY_INLINE std::span<std::uint32_t> cull(const Pair &pair, std::uint32_t receivers,
                                         const Vectors &places, Scratch &scratch)
{
    const hn::CappedTag<std::uint32_t, 8> indices;
    const auto isReceiver = hn::FirstN(Tag(), receivers);
    const auto minimum = [&](Floats values) HWY_ATTR {
        return hn::MinOfLanes(
            Tag(), hn::IfThenElse(isReceiver, values, all(std::numeric_limits<float>::max())));
    };
    const auto &[x, y, z] = pair.place;
    const Triple low{minimum(x), minimum(y), minimum(z)};
    const Triple high{hn::Neg(minimum(hn::Neg(x))), hn::Neg(minimum(hn::Neg(y))),
                      hn::Neg(minimum(hn::Neg(z)))};
    const auto gapOf = [](Floats value, Floats from, Floats to)
                           HWY_ATTR { return value - hn::Min(hn::Max(value, from), to); };

    std::size_t count = 0;
    for (const auto &[begin, end] : scratch.candidates) {
        if (const std::size_t room = count + end - begin + blockSize; room > scratch.near.size())
            scratch.near.resize(2 * room);
        for (std::uint32_t first = begin; first < end; first += hn::Lanes(Tag())) {
            const Triple place = load(places, first);
            const Triple gap{gapOf(place.x, low.x, high.x), gapOf(place.y, low.y, high.y),
                             gapOf(place.z, low.z, high.z)};
            const auto isNear = hn::And(dot(gap, gap) < pair.range * pair.range,
                                        hn::FirstN(Tag(), std::min(end - first, blockSize)));
            std::array<std::uint8_t, 8> bytes; // NOLINT(*-member-init): filled at once
            hn::StoreMaskBits(Tag(), isNear, bytes.data());
            for (std::uint32_t lane = 0; lane < hn::Lanes(Tag()); lane += 8) {
                const std::uint8_t bits = bytes[lane / 8];
                for (std::size_t part = 0; part < 8; part += hn::Lanes(indices))
                    hn::StoreU(hn::LoadU(indices, &setBits[bits][part])
                                   + hn::Set(indices, first + lane),
                               indices, &scratch.near[count + part]);
                count += std::popcount(bits);
            }
        }
    }
    return std::span(scratch.near).first(count);
}

/// Keeps the sources that are in range of some receiver, without a branch for each.
HWY_INLINE std::span<std::uint32_t> sift(const Pair &pair, const Vectors &places,
                                         std::span<std::uint32_t> sources)
{
    std::size_t count = 0;
    for (const std::uint32_t source : sources) {
        const Triple d = between(pair.place, all(places, source));
        sources[count] = source;
        count += hn::AllFalse(Tag(), dot(d, d) < pair.range * pair.range) ? 0 : 1;
    }
    return sources.first(count);
}

HWY_INLINE void store(const Triple &triple, Floats fourth, std::span<glm::vec4> sums)
{
    if (sums.size() == hn::Lanes(Tag())) {
        hn::StoreInterleaved4(triple.x, triple.y, triple.z, fourth, Tag(), glm::value_ptr(sums[0]));
        return;
    }
    std::array<float, 4 * blockSize> lanes; // NOLINT(*-member-init): filled at once
    hn::StoreInterleaved4(triple.x, triple.y, triple.z, fourth, Tag(), lanes.data());
    for (std::size_t lane = 0; lane < sums.size(); ++lane)
        sums[lane] = glm::make_vec4(&lanes[4 * lane]);
}

template<typename Each>
void sumEach(const NeighbourSearch &search, std::span<const IndexRange> blocks, float range,
             const Each term, glm::vec4 *sums)
{
    const SortedParticles &receivers = search.receivers();
    const SortedParticles &sources = search.sources();
    const auto width = static_cast<std::uint32_t>(hn::Lanes(Tag()));
    thread_local Scratch kept;
    Scratch &scratch = kept;
    for (const IndexRange &block : blocks) {
        scratch.candidates.clear();
        search.findSources(block, scratch.candidates);
        for (std::uint32_t first = block.begin; first < block.end; first += width) {
            Pair pair{load(receivers.places, first), load(receivers.velocities, first), all(range),
                      all(1 / range)};
            const std::uint32_t count = std::min(width, block.end - first);
            if constexpr (readsValues<Each>)
                pair.value = hn::LoadU(Tag(), &receivers.values[first]);
            const std::span<std::uint32_t> around =
                areAlone<Each>(pair) ? std::span<std::uint32_t>()
                                     : cull(pair, count, sources.places, scratch);
            // These skip `sift()`: a force reaches nearly all of the sources, and a count is as
            // quick as sifting.
            constexpr bool takesAll =
                std::is_same_v<Each, terms::Attraction> || std::is_same_v<Each, terms::Count>;
            for (const std::uint32_t source :
                 takesAll ? around : sift(pair, sources.places, around)) {
                pair.meet(all(sources.places, source), all(sources.velocities, source));
                pair.weight = all(sources.weights[source]);
                if constexpr (readsValues<Each>)
                    pair.sourceValue = all(sources.values[source]);
                addTerm(term, pair);
            }
            store(pair.sum, pair.fourth, {sums + first, count});
            if constexpr (std::is_same_v<Each, terms::Grip>)
                store(pair.slips, all(0), {sums + receivers.size() + first, count});
        }
    }
}

struct Quadruple
{
    Triple triple;
    Floats fourth;
};

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Quadruple gather(const auto &vectorOf)
{
    const glm::vec4 &vector = vectorOf(0);
    return {{all(vector.x), all(vector.y), all(vector.z)}, all(vector.w)};
}
#else
/// Fills a vector with the four numbers of every fourth lane, from `lane` on.
template<typename Part>
HWY_INLINE hn::Vec<Part> loadEveryFourth(const auto &vectorOf, std::size_t lane)
{
    if constexpr (hn::MaxLanes(Part()) == 4) {
        return hn::LoadU(Part(), glm::value_ptr(vectorOf(lane)));
    } else {
        using Half = hn::Half<Part>;
        return hn::Combine(Part(), loadEveryFourth<Half>(vectorOf, lane + hn::MaxLanes(Half())),
                           loadEveryFourth<Half>(vectorOf, lane));
    }
}

/// Gives each lane `vectorOf(lane)`. Whole loads and shuffles are faster than the processors'
/// gathers.
HWY_INLINE Quadruple gather(const auto &vectorOf)
{
    const Floats a = loadEveryFourth<Tag>(vectorOf, 0);
    const Floats b = loadEveryFourth<Tag>(vectorOf, 1);
    const Floats c = loadEveryFourth<Tag>(vectorOf, 2);
    const Floats d = loadEveryFourth<Tag>(vectorOf, 3);
    const Floats lowEvens = hn::InterleaveLower(Tag(), a, c);
    const Floats lowOdds = hn::InterleaveLower(Tag(), b, d);
    const Floats highEvens = hn::InterleaveUpper(Tag(), a, c);
    const Floats highOdds = hn::InterleaveUpper(Tag(), b, d);
    return {{hn::InterleaveLower(Tag(), lowEvens, lowOdds),
             hn::InterleaveUpper(Tag(), lowEvens, lowOdds),
             hn::InterleaveLower(Tag(), highEvens, highOdds)},
            hn::InterleaveUpper(Tag(), highEvens, highOdds)};
}
#endif

template<typename Each>
void sumEachRow(const NeighbourList &list, const PairSummer::Motion *motions, IndexRange receivers,
                float range, const Each term, glm::vec4 *sums)
{
    const auto width = static_cast<std::uint32_t>(hn::Lanes(Tag()));
    for (std::uint32_t first = receivers.begin; first < receivers.end; first += width) {
        const std::uint32_t count = std::min(width, receivers.end - first);
        const Quadruple own =
            gather([&](std::size_t lane) -> auto & { return motions[first + lane].place; });
        const Quadruple velocity =
            gather([&](std::size_t lane) -> auto & { return motions[first + lane].velocity; });
        Pair pair{own.triple, velocity.triple, all(range), all(1 / range), own.fourth};
        const std::uint8_t longest =
            areAlone<Each>(pair) ? 0 : std::ranges::max(list.counts().subspan(first, count));
        const NeighbourList::Row *row = &list.rows()[first];
        for (std::size_t lane = 0; lane < width; ++lane)
            hwy::Prefetch(&row[width + lane]);
        for (std::size_t entry = 0; entry < longest; ++entry) {
            const Quadruple source =
                gather([&](std::size_t lane) -> auto & { return motions[row[lane][entry]].place; });
            pair.meet(source.triple, gather([&](std::size_t lane) -> auto & {
                                         return motions[row[lane][entry]].velocity;
                                     }).triple);
            pair.sourceValue = source.fourth;
            addTerm(term, pair);
        }
        store(pair.sum, pair.fourth, {sums + first, count});
        if constexpr (std::is_same_v<Each, terms::Grip>)
            store(pair.slips, all(0), {sums + list.counts().size() + first, count});
    }
}

} // namespace

void sumRows(const NeighbourList &list, const PairSummer::Motion *motions, IndexRange receivers,
             float range, const ListedTerm &term, glm::vec4 *sums)
{
    std::visit([&](const auto &each) { sumEachRow(list, motions, receivers, range, each, sums); },
               term);
}

void sumBlocks(const NeighbourSearch &search, std::span<const IndexRange> blocks, float range,
               const Term &term, glm::vec4 *sums)
{
    std::visit([&](const auto &each) { sumEach(search, blocks, range, each, sums); }, term);
}

} // namespace silt::clouds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::clouds {

HWY_EXPORT(sumBlocks);
HWY_EXPORT(sumRows);

PairSummer::PairSummer(const StepOptions &options)
    : m_workers(options.threads)
    , m_simd(options.simd)
{
}

void PairSummer::sum(const NeighbourSearch &search, float range, const Term &term)
{
    const std::span<const IndexRange> blocks = search.blocks();
    const auto count = static_cast<int>(blocks.size());
    m_sums.resize(std::size_t{search.receivers().size()}
                  * (std::holds_alternative<terms::Grip>(term) ? 2 : 1));
    m_workers.forEach(divideRoundingUp(count, tuning::blocksPerJob), [&](int job) {
        const int first = job * tuning::blocksPerJob;
        SILT_KERNEL(sumBlocks, m_simd)(
            search, blocks.subspan(first, std::min(tuning::blocksPerJob, count - first)), range,
            term, m_sums.data());
    });
}

void PairSummer::sum(const NeighbourList &list, const ParticleGroup &group,
                     std::span<const float> values, float range, const ListedTerm &term)
{
    m_motions.resize(group.size() + blockSize);
    for (std::size_t index = 0; index < group.size(); ++index)
        m_motions[index] = {{group.places[index], values.empty() ? 0 : values[index]},
                            {group.velocities[index], 0}};
    // The rows are padded with this one, which is out of every range.
    m_motions[group.size()] = {{glm::vec3(1e15F), 0}, {}};
    m_sums.resize(2 * group.size());
    constexpr int perJob = tuning::blocksPerJob * blockSize;
    const auto count = static_cast<int>(group.size());
    m_workers.forEach(divideRoundingUp(count, perJob), [&](int job) {
        const IndexRange receivers{static_cast<std::uint32_t>(job * perJob),
                                   static_cast<std::uint32_t>(std::min((job + 1) * perJob, count))};
        SILT_KERNEL(sumRows, m_simd)(list, m_motions.data(), receivers, range, term, m_sums.data());
    });
}

} // namespace silt::clouds
#endif
