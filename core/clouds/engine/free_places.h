#pragma once

#include "core/clouds/engine/particle_group.h"

#include <unordered_map>

namespace silt::clouds {

/// Finds room for new particles among those of a group. Particles that began inside each other
/// would fly apart.
class FreePlaces
{
public:
    /// Covers the places within a ball. With a gap of 0, every place is free.
    FreePlaces(const ParticleGroup &group, glm::dvec3 middle, double radius, double gap);

    /// Takes a place if it is free, and returns whether it was.
    bool claim(glm::dvec3 place);

private:
    std::uint64_t keyOf(glm::dvec3 place, glm::ivec3 step = {}) const;

    double m_gap;
    std::unordered_multimap<std::uint64_t, glm::vec3> m_taken;
};

} // namespace silt::clouds
