#pragma once

#include "core/base/workers.h"
#include "core/clouds/engine/grid.h"

#include <array>

namespace silt::clouds {

/// Lists the particles that are near each particle of a group, in the order of their indices. It
/// looks further than it has to, by a skin, and is kept until two particles may have crossed that.
/// The ones in range, and their order, are the same at any age, so a save loses nothing.
class NeighbourList
{
public:
    static constexpr std::uint32_t maxNeighbours = 32;
    /// Entries after the last neighbour hold the size of the group.
    using Row = std::array<std::uint32_t, maxNeighbours>;

    /// Returns false, and is of no use, if any particle is fast or has `maxNeighbours` others in
    /// range. `seconds` is the time until the next call.
    bool update(const ParticleGroup &group, float range, float seconds, const Workers &workers,
                Simd simd);

    /// Two blocks of rows to spare follow the last.
    std::span<const Row> rows() const { return m_rows; }
    std::span<const std::uint8_t> counts() const { return m_counts; }

private:
    bool isStillValid(const ParticleGroup &group, float range) const;
    bool build(const ParticleGroup &group, float reach, const Workers &workers, Simd simd);

    Grid m_grid;
    std::vector<Row> m_rows;
    std::vector<std::uint8_t> m_counts;
    Vectors m_placesAtBuild;
    float m_reach = 0; ///< the range and the skin
};

} // namespace silt::clouds
