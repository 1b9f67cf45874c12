#pragma once

#include "core/clouds/engine/neighbour_search.h"

namespace silt::clouds {

/// Finds sources at any distance. When there are many, a distant cluster acts as one source at its
/// centre, as in the Barnes–Hut method.
class Tree final : public NeighbourSearch
{
public:
    /// Up to this many sources, each acts by itself.
    static constexpr std::uint32_t maxExact = 1024;

    void arrange(const ParticleGroup &receivers, const ParticleGroup &sources, float range);

    const SortedParticles &receivers() const override { return m_receivers; }
    const SortedParticles &sources() const override { return m_sources; }
    void findSources(IndexRange block, std::vector<IndexRange> &found) const override;

private:
    /// A node's first child follows it in `m_nodes`. The source that stands for the whole node is
    /// in `m_sources`, after all the real ones.
    struct Node
    {
        Bounds bounds;
        IndexRange members;
        std::uint32_t end = 0; ///< the index after its last descendant
    };

    void grow(IndexRange members, std::span<const std::uint64_t> keys);

    float m_range = 0;
    SortedParticles m_receivers;
    SortedParticles m_sources;
    std::vector<Node> m_nodes;
};

} // namespace silt::clouds
