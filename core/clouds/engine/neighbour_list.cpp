#include "core/clouds/engine/neighbour_list.h"

#include "core/base/geometry.h"
#include "core/base/kernel.h"
#include "core/clouds/engine/set_bits.h"
#include "core/clouds/engine/tuning.h"

#include <atomic>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/clouds/engine/neighbour_list.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::clouds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 8>;
using IndexTag = hn::RebindToSigned<Tag>;
using Row = NeighbourList::Row;

/// Has room for a vector's worth beyond a full row.
using Found = std::array<std::int32_t, NeighbourList::maxNeighbours + 16>;

/// Puts each index after all that are smaller, which takes no branch.
HWY_INLINE void sortInto(Row &row, Found &found, std::uint32_t count, std::uint32_t padding)
{
    row.fill(padding);
    for (std::uint32_t entry = 0; entry < count; ++entry) {
        std::size_t rank = 0;
        for (std::uint32_t first = 0; first < count; first += hn::Lanes(IndexTag()))
            rank += hn::CountTrue(IndexTag(), hn::LoadU(IndexTag(), &found[first])
                                                  < hn::Set(IndexTag(), found[entry]));
        row[rank] = found[entry];
    }
}

} // namespace

bool listBlocks(const Grid &grid, std::span<const IndexRange> blocks, float reach,
                std::span<Row> rows, std::span<std::uint8_t> counts)
{
    const SortedParticles &sorted = grid.sources();
    const auto width = static_cast<std::uint32_t>(hn::Lanes(Tag()));
    std::vector<IndexRange> candidates;
    Found found{};
    for (std::uint32_t index = blocks.front().begin; index < blocks.back().end; ++index) {
        candidates.clear();
        grid.findSources({index, index + 1}, candidates);
        const glm::vec3 place = sorted.places[index];
        std::uint32_t count = 0;
        for (const auto &[begin, end] : candidates) {
            for (std::uint32_t first = begin; first < end; first += width) {
                const auto x = hn::LoadU(Tag(), &sorted.places.x[first]) - hn::Set(Tag(), place.x);
                const auto y = hn::LoadU(Tag(), &sorted.places.y[first]) - hn::Set(Tag(), place.y);
                const auto z = hn::LoadU(Tag(), &sorted.places.z[first]) - hn::Set(Tag(), place.z);
                const auto isNear = hn::And(x * x + y * y + z * z < hn::Set(Tag(), reach * reach),
                                            hn::FirstN(Tag(), std::min(end - first, width)));
                std::array<std::uint8_t, 8> bytes; // NOLINT(*-member-init): filled at once
                hn::StoreMaskBits(Tag(), isNear, bytes.data());
                hn::StoreU(hn::BitCast(IndexTag(), hn::LoadU(hn::RebindToUnsigned<Tag>(),
                                                             setBits[bytes[0]].data()))
                               + hn::Set(IndexTag(), first),
                           IndexTag(), &found[count]);
                count += std::popcount(bytes[0]);
                if (count > NeighbourList::maxNeighbours)
                    return false;
            }
        }
        for (const std::uint32_t each : std::span(found).first(std::exchange(count, 0))) {
            found[count] = static_cast<std::int32_t>(sorted.origins[each]);
            count += each == index ? 0 : 1;
        }
        hn::StoreU(hn::Set(IndexTag(), INT32_MAX), IndexTag(), &found[count]);
        sortInto(rows[sorted.origins[index]], found, count, sorted.size());
        counts[sorted.origins[index]] = static_cast<std::uint8_t>(count);
    }
    return true;
}

} // namespace silt::clouds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::clouds {

HWY_EXPORT(listBlocks);

namespace {

/// Returns the length of the longest vector that `at(index)` gives.
float longestOf(std::size_t count, const auto &at)
{
    // Squares have the order of their bits, and a loop over whole numbers becomes vector code.
    std::int32_t bits = 0;
    for (std::size_t index = 0; index < count; ++index)
        bits = std::max(bits, std::bit_cast<std::int32_t>(glm::dot(at(index), at(index))));
    return std::sqrt(std::bit_cast<float>(bits));
}

} // namespace

bool NeighbourList::update(const ParticleGroup &group, float range, float seconds,
                           const Workers &workers, Simd simd)
{
    // Two particles can come together by this much in a substep.
    const float approach = 2 * seconds * longestOf(group.size(), [&](std::size_t index) {
                               return group.velocities[index];
                           });
    if (approach > tuning::maxListedApproach * range)
        return false;
    if (isStillValid(group, range))
        return true;
    const float skin = std::clamp(tuning::substepsOfAList * approach, tuning::minSkin * range,
                                  tuning::maxSkin * range);
    return build(group, range + skin, workers, simd) || build(group, range, workers, simd);
}

bool NeighbourList::isStillValid(const ParticleGroup &group, float range) const
{
    const auto shiftOf = [&](std::size_t index) {
        return group.places[index] - m_placesAtBuild[index];
    };
    return m_counts.size() == group.size() && m_reach > range
           && (range + 2 * longestOf(group.size(), shiftOf)) * withRounding < m_reach;
}

bool NeighbourList::build(const ParticleGroup &group, float reach, const Workers &workers,
                          Simd simd)
{
    m_grid.arrangeFinely(group, reach, simd);
    m_rows.resize(group.size());
    m_rows.resize(group.size() + 2 * blockSize);
    m_counts.resize(group.size());
    const std::span<const IndexRange> blocks = m_grid.blocks();
    const auto count = static_cast<int>(blocks.size());
    std::atomic<bool> isCrowded = false;
    workers.forEach(divideRoundingUp(count, tuning::blocksPerJob), [&](int job) {
        const int first = job * tuning::blocksPerJob;
        if (!isCrowded
            && !SILT_KERNEL(listBlocks, simd)(
                m_grid, blocks.subspan(first, std::min(tuning::blocksPerJob, count - first)), reach,
                m_rows, m_counts))
            isCrowded = true;
    });
    if (isCrowded)
        m_counts.clear();
    m_placesAtBuild = group.places;
    m_reach = reach;
    return !isCrowded;
}

} // namespace silt::clouds
#endif
