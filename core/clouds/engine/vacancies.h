#pragma once

#include "core/clouds/engine/swarm.h"

#include <unordered_map>

namespace silt::clouds {

/// Where there is room for new particles among those of a swarm. Any that began inside each other
/// would fly apart.
class Vacancies
{
public:
    /// For places within a ball. With a gap of 0, every place is free.
    Vacancies(const Swarm &swarm, glm::dvec3 middle, double radius, double gap);

    /// Takes a place, if it is free.
    bool claim(glm::dvec3 place);

private:
    std::uint64_t keyOf(glm::dvec3 place, glm::ivec3 step = {}) const;

    double m_gap;
    std::unordered_multimap<std::uint64_t, glm::vec3> m_taken;
};

} // namespace silt::clouds
