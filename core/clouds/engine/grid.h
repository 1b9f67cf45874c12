#pragma once

#include "core/clouds/engine/pairing.h"
#include "core/clouds/engine/sorting.h"

namespace silt::clouds {

/// Pairs particles that are within a range, by sorting them into boxes that are that long, and at
/// least that wide. Where that would take far more boxes than there are particles, it wraps around.
class Grid final : public Pairing
{
public:
    /// Of more sources than this for each cube of the range in a box, a sample stands for all.
    static constexpr std::uint32_t mostInCube = 128;

    void arrange(const Swarm &receivers, const Swarm &sources, float range, Simd simd);
    /// Of two swarms, which saves sorting them again. Returns whether it could.
    bool swapRoles();
    bool isCrowded() const { return m_isCrowded; }
    void gatherValues(std::span<const float> ofReceivers, std::span<const float> ofSources);

    const Lineup &receivers() const override { return m_isShared ? m_sources : m_receivers; }
    const Lineup &sources() const override { return m_sources; }
    void findSources(IndexRange block, std::vector<IndexRange> &found) const override;

private:
    /// Sets the lineup's origins, and where each box's begin.
    void sort(const Swarm &swarm, Simd simd, Lineup &lineup, std::vector<std::uint32_t> &starts);
    void thinOut(const Swarm &sources);
    bool hasCrowd(std::span<const std::uint32_t> starts) const;
    void divideRows();

    Lattice m_lattice;
    std::uint32_t m_mostInBox = mostInCube;
    bool m_isCrowded = false;
    bool m_isShared = false;
    Lineup m_receivers;
    Lineup m_sources;
    std::vector<std::uint32_t> m_receiverStarts;
    std::vector<std::uint32_t> m_sourceStarts;
    std::vector<std::uint32_t> m_boxOfEach;
};

} // namespace silt::clouds
