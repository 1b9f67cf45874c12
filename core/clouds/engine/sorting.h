#pragma once

#include "core/base/step_options.h"
#include "core/clouds/engine/particle_group.h"

#include <span>

// This is the vectorised code that `Grid` uses to sort particles.

namespace silt::clouds {

/// Divides a part of space into boxes, numbered along X, then Y, then Z.
struct Lattice
{
    Bounds reach;
    glm::vec3 perMetre{1};
    glm::ivec3 counts{};
    glm::ivec3 masks{}; ///< ANDed with a box's coordinates to wrap them

    glm::ivec3 boxOf(glm::vec3 place) const
    {
        return glm::ivec3((place - reach.low) * perMetre) & masks;
    }
    std::uint32_t rowOf(int y, int z) const { return (z * counts.y + y) * counts.x; }
    /// Returns the extra box number given to particles outside `reach`.
    std::uint32_t outside() const { return rowOf(0, counts.z); }
};

Bounds boundsOf(const ParticleGroup &group, Simd simd);
/// Gives each particle the number of its box.
void findBoxes(const ParticleGroup &group, const Lattice &lattice, Simd simd,
               std::span<std::uint32_t> boxes);

} // namespace silt::clouds
