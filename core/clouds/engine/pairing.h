#pragma once

#include "core/clouds/engine/swarm.h"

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
struct Lineup
{
    std::vector<std::uint32_t> origins; ///< in the swarm
    Vectors places;
    Vectors velocities;
    /// How many particles each stands for.
    std::vector<float> weights;
    /// Whatever else a kernel needs of each.
    std::vector<float> values;

    std::uint32_t size() const { return static_cast<std::uint32_t>(origins.size()); }
    /// Fills the other arrays for the `origins`, each with a weight of 1.
    void gather(const Swarm &swarm);
    void gatherValues(std::span<const float> ofSwarm);
};

/// Tells which of some sources can act on which of some receivers. It may name too many.
class Pairing
{
public:
    virtual ~Pairing() = default;

    virtual const Lineup &receivers() const = 0;
    virtual const Lineup &sources() const = 0;
    /// Receivers that lie close together, at most `blockSize` in each.
    std::span<const IndexRange> blocks() const { return m_blocks; }
    virtual void findSources(IndexRange block, std::vector<IndexRange> &found) const = 0;

protected:
    void clearBlocks() { m_blocks.clear(); }
    void addBlocks(IndexRange receivers);

private:
    std::vector<IndexRange> m_blocks;
};

} // namespace silt::clouds
