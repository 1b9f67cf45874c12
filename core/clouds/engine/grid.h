#pragma once

#include "core/clouds/engine/neighbour_search.h"
#include "core/clouds/engine/sorting.h"

namespace silt::clouds {

/// A range times this allows for the rounding of distances.
constexpr float withRounding = 1.001F;

/// Finds the particles within a range of each other by sorting them into boxes, which are one range
/// long and at least one range wide. The grid wraps around if it would otherwise need far more
/// boxes than there are particles.
class Grid final : public NeighbourSearch
{
public:
    /// If a box has more sources than this for each cubic range, a sample stands for all of them.
    static constexpr std::uint32_t maxPerCube = 128;

    void arrange(const ParticleGroup &receivers, const ParticleGroup &sources, float range,
                 Simd simd);
    /// Arranges a group as its own sources, in the smallest boxes, and takes no sample of a crowd.
    void arrangeFinely(const ParticleGroup &group, float range, Simd simd);
    bool isCrowded() const { return m_isCrowded; }
    void gatherValues(std::span<const float> ofReceivers, std::span<const float> ofSources);

    const SortedParticles &receivers() const override
    {
        return m_isShared ? m_sources : m_receivers;
    }
    const SortedParticles &sources() const override { return m_sources; }
    void findSources(IndexRange block, std::vector<IndexRange> &found) const override;

private:
    /// Sorts a group by box, filling `sorted.origins` and the index at which each box starts.
    void sort(const ParticleGroup &group, Simd simd, SortedParticles &sorted,
              std::vector<std::uint32_t> &starts);
    void thinOut(const ParticleGroup &sources);
    bool hasCrowd(std::span<const std::uint32_t> starts) const;
    void divideRows();

    Lattice m_lattice;
    std::uint32_t m_maxPerBox = maxPerCube;
    bool m_isCrowded = false;
    bool m_isShared = false;
    SortedParticles m_receivers;
    SortedParticles m_sources;
    std::vector<std::uint32_t> m_receiverStarts;
    std::vector<std::uint32_t> m_sourceStarts;
    std::vector<std::uint32_t> m_boxOfEach;
};

} // namespace silt::clouds
