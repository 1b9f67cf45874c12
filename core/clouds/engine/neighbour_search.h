#pragma once

#include "core/clouds/engine/particle_group.h"

#include <span>

namespace silt::clouds {

/// Receivers go through a kernel this many at a time, whatever the width of its vectors.
constexpr std::uint32_t blockSize = 16;

struct IndexRange
{
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// A copy of some particles in another order, with a block to spare at the end.
struct SortedParticles
{
    std::vector<std::uint32_t> origins; ///< each particle's index in its group
    Vectors places;
    Vectors velocities;
    /// How many particles each stands for.
    std::vector<float> weights;
    /// One more value for each particle, for kernels that need it.
    std::vector<float> values;

    std::uint32_t size() const { return static_cast<std::uint32_t>(origins.size()); }
    /// Fills the other arrays from the particles that `origins` names, each with a weight of 1.
    void gather(const ParticleGroup &group);
    void gatherValues(std::span<const float> ofGroup);
};

/// Finds which sources can act on which receivers. It may also list sources that are out of range.
class NeighbourSearch
{
public:
    virtual ~NeighbourSearch() = default;

    virtual const SortedParticles &receivers() const = 0;
    virtual const SortedParticles &sources() const = 0;
    /// Returns runs of receivers that lie close together, with at most `blockSize` in each.
    std::span<const IndexRange> blocks() const { return m_blocks; }
    virtual void findSources(IndexRange block, std::vector<IndexRange> &found) const = 0;

protected:
    void clearBlocks() { m_blocks.clear(); }
    void addBlocks(IndexRange receivers);

private:
    std::vector<IndexRange> m_blocks;
};

} // namespace silt::clouds
