#pragma once

#include "core/clouds/engine/pairing.h"

namespace silt::clouds {

/// Pairs particles at any distance. Of many sources, a group that is far away acts as one from its
/// centre, as with Barnes and Hut.
class Tree final : public Pairing
{
public:
    /// Up to this many sources, each acts by itself.
    static constexpr std::uint32_t mostExact = 1024;

    void arrange(const Swarm &receivers, const Swarm &sources, float range);

    const Lineup &receivers() const override { return m_receivers; }
    const Lineup &sources() const override { return m_sources; }
    void findSources(IndexRange block, std::vector<IndexRange> &found) const override;

private:
    /// Its first child follows it. Its stand-in is among the sources, after all the real ones.
    struct Node
    {
        Bounds bounds;
        IndexRange members;
        std::uint32_t end = 0; ///< of its descendants
    };

    void grow(IndexRange members, std::span<const std::uint64_t> keys);

    float m_range = 0;
    Lineup m_receivers;
    Lineup m_sources;
    std::vector<Node> m_nodes;
};

} // namespace silt::clouds
