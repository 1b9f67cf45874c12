#include "core/clouds/engine/free_places.h"

#include "core/base/random.h"

#include <algorithm>

namespace silt::clouds {

FreePlaces::FreePlaces(const ParticleGroup &group, glm::dvec3 middle, double radius, double gap)
    : m_gap(gap < 1e-6 ? 0 : gap)
{
    for (std::size_t index = 0; index < group.size() && m_gap > 0; ++index) {
        if (const glm::dvec3 place = group.places[index];
            glm::distance(place, middle) <= radius + gap)
            m_taken.emplace(keyOf(place), place);
    }
}

bool FreePlaces::claim(glm::dvec3 place)
{
    if (m_gap == 0)
        return true;
    for (int around = 13; around < 13 + 27; ++around) {
        const auto [first, end] = m_taken.equal_range(
            keyOf(place, glm::ivec3(around % 3, around / 3 % 3, around / 9 % 3) - 1));
        if (std::any_of(first, end, [&](const auto &entry) {
                return glm::distance(glm::dvec3(entry.second), place) < m_gap;
            }))
            return false;
    }
    m_taken.emplace(keyOf(place), place);
    return true;
}

std::uint64_t FreePlaces::keyOf(glm::dvec3 place, glm::ivec3 step) const
{
    const glm::vec<3, std::int64_t> cube = glm::floor(place / m_gap) + glm::dvec3(step);
    return Random(Seed{}).at(cube.x, cube.y, cube.z).bits();
}

} // namespace silt::clouds
