#pragma once

#include "core/clouds/engine/pairing.h"

namespace silt::clouds {

/// Pairs particles that are within a range, by sorting them into cubes of that side. Where that
/// would take far more cubes than there are particles, the grid wraps around.
class Grid final : public Pairing
{
public:
    /// Of more sources than this in a cube, a sample stands for all.
    static constexpr std::uint32_t mostInCube = 128;

    void arrange(const Swarm &receivers, const Swarm &sources, float range);
    bool isCrowded() const { return m_isCrowded; }
    void gatherValues(std::span<const float> ofReceivers, std::span<const float> ofSources);

    const Lineup &receivers() const override { return m_isShared ? m_sources : m_receivers; }
    const Lineup &sources() const override { return m_sources; }
    void findSources(IndexRange block, std::vector<IndexRange> &found) const override;

private:
    glm::ivec3 cubeOf(glm::vec3 place) const
    {
        return glm::ivec3((glm::dvec3(place) - glm::dvec3(m_reach.low)) * m_perMetre) & m_masks;
    }
    std::size_t rowOf(int y, int z) const
    {
        return static_cast<std::size_t>(z * m_cubes.y + y) * m_cubes.x;
    }
    /// Sets the lineup's origins, and where each cube's begin.
    void sort(const Swarm &swarm, Lineup &lineup, std::vector<std::uint32_t> &starts);
    void thinOut(const Swarm &sources);

    Bounds m_reach;
    double m_perMetre = 1;
    glm::ivec3 m_cubes{};
    glm::ivec3 m_masks{}; ///< that wrap
    bool m_isCrowded = false;
    bool m_isShared = false;
    Lineup m_receivers;
    Lineup m_sources;
    std::vector<std::uint32_t> m_receiverStarts;
    std::vector<std::uint32_t> m_sourceStarts;
    std::vector<std::uint32_t> m_cubeOfEach;
};

} // namespace silt::clouds
