#include "core/clouds/engine/grid.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace silt::clouds {

void Grid::arrange(const Swarm &receivers, const Swarm &sources, float range)
{
    const bool isOneSwarm = &receivers == &sources;
    clearBlocks();
    m_isCrowded = m_isShared = false;
    m_receivers.origins.clear();
    m_sources.origins.clear();
    // Only where both are can anything happen. The margin is for the rounding of distances.
    const float margin = range * 1.001F;
    const Bounds ofSources = sources.bounds();
    const Bounds ofReceivers = isOneSwarm ? ofSources : receivers.bounds();
    m_reach = {glm::max(ofSources.low, ofReceivers.low) - margin,
               glm::min(ofSources.high, ofReceivers.high) + margin};
    if (glm::any(glm::greaterThan(m_reach.low, m_reach.high)))
        return;
    m_perMetre = 1 / static_cast<double>(margin);
    m_cubes = glm::max(
        glm::ivec3((glm::dvec3(m_reach.high) - glm::dvec3(m_reach.low)) * m_perMetre) + 1, 3);
    m_masks = glm::ivec3(INT32_MAX);
    const auto mostCubes = static_cast<double>(4 * (receivers.size() + sources.size()) + 512);
    while (static_cast<double>(m_cubes.x) * m_cubes.y * m_cubes.z > mostCubes) {
        const int axis =
            m_cubes.y >= std::max(m_cubes.x, m_cubes.z) ? 1 : (m_cubes.z >= m_cubes.x ? 2 : 0);
        m_cubes[axis] = static_cast<int>(std::bit_floor(m_cubes[axis] - 1U));
        m_masks[axis] = m_cubes[axis] - 1;
    }

    sort(sources, m_sources, m_sourceStarts);
    m_isCrowded = std::ranges::adjacent_find(m_sourceStarts,
                                             [](std::uint32_t start, std::uint32_t next) {
                                                 return next - start > mostInCube;
                                             })
                  != m_sourceStarts.end();
    m_isShared = isOneSwarm && !m_isCrowded;
    if (m_isCrowded)
        thinOut(sources);
    else
        m_sources.gather(sources);
    if (!m_isShared) {
        sort(receivers, m_receivers, m_receiverStarts);
        m_receivers.gather(receivers);
    }
    const std::vector<std::uint32_t> &starts = m_isShared ? m_sourceStarts : m_receiverStarts;
    for (std::size_t row = 0; row + 1 < starts.size(); row += m_cubes.x)
        addBlocks({starts[row], starts[row + m_cubes.x]});
}

void Grid::gatherValues(std::span<const float> ofReceivers, std::span<const float> ofSources)
{
    m_receivers.gatherValues(ofReceivers);
    m_sources.gatherValues(ofSources);
}

void Grid::findSources(IndexRange block, std::vector<IndexRange> &found) const
{
    const glm::ivec3 first = cubeOf(receivers().places[block.begin]);
    const int last = cubeOf(receivers().places[block.end - 1]).x;
    const int begin = std::max(first.x - 1, 0);
    const int end = std::min(last + 2, m_cubes.x);
    const auto around = [](int middle, int count) {
        return std::array{middle > 0 ? middle - 1 : count - 1, middle,
                          middle + 1 < count ? middle + 1 : 0};
    };
    for (const int z : around(first.z, m_cubes.z)) {
        for (const int y : around(first.y, m_cubes.y)) {
            const std::uint32_t *row = &m_sourceStarts[rowOf(y, z)];
            found.push_back({row[begin], row[end]});
            if (first.x == 0 && end < m_cubes.x)
                found.push_back({row[m_cubes.x - 1], row[m_cubes.x]});
            if (last + 1 == m_cubes.x && begin > 0)
                found.push_back({row[0], row[1]});
        }
    }
}

void Grid::sort(const Swarm &swarm, Lineup &lineup, std::vector<std::uint32_t> &starts)
{
    // One more cube at the end takes those that are out of reach.
    const auto outside = static_cast<std::uint32_t>(rowOf(0, m_cubes.z));
    starts.assign(outside + 3, 0);
    m_cubeOfEach.resize(swarm.size());
    for (std::size_t index = 0; index < swarm.size(); ++index) {
        const glm::vec3 place = swarm.places[index];
        const glm::vec3 inside = glm::clamp(place, m_reach.low, m_reach.high);
        const glm::ivec3 cube = cubeOf(inside);
        m_cubeOfEach[index] =
            inside == place ? static_cast<std::uint32_t>(rowOf(cube.y, cube.z)) + cube.x : outside;
        ++starts[m_cubeOfEach[index] + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    lineup.origins.resize(swarm.size());
    for (std::uint32_t index = 0; index < swarm.size(); ++index)
        lineup.origins[starts[m_cubeOfEach[index] + 1]++] = index;
    starts.resize(outside + 1);
    lineup.origins.resize(starts.back());
}

void Grid::thinOut(const Swarm &sources)
{
    std::vector<float> weights;
    std::vector<std::uint32_t> &origins = m_sources.origins;
    for (std::size_t cube = 0; cube + 1 < m_sourceStarts.size(); ++cube) {
        const std::uint32_t first = m_sourceStarts[cube];
        const std::uint32_t count = m_sourceStarts[cube + 1] - first;
        const std::uint32_t kept = std::min(count, mostInCube);
        m_sourceStarts[cube] = static_cast<std::uint32_t>(weights.size());
        for (std::uint32_t taken = 0; taken < kept; ++taken) {
            origins[weights.size()] = origins[first + taken * count / kept];
            weights.push_back(static_cast<float>(count) / static_cast<float>(kept));
        }
    }
    m_sourceStarts.back() = static_cast<std::uint32_t>(weights.size());
    origins.resize(weights.size());
    m_sources.gather(sources);
    m_sources.weights = std::move(weights);
}

} // namespace silt::clouds
