#include "core/clouds/engine/tree.h"

#include "core/clouds/engine/sorting.h"
#include "core/clouds/engine/tuning.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace silt::clouds {
namespace {

/// The bits for each axis in a key, which is a position along a Z-order curve. They are enough to
/// tell centimetres apart in the widest world.
constexpr int axisBits = 21;

std::uint64_t spread(std::uint64_t bits)
{
    bits = (bits | bits << 32) & 0x001f00000000ffff;
    bits = (bits | bits << 16) & 0x001f0000ff0000ff;
    bits = (bits | bits << 8) & 0x100f00f00f00f00f;
    bits = (bits | bits << 4) & 0x10c30c30c30c30c3;
    return (bits | bits << 2) & 0x1249249249249249;
}

/// Sorts a group along the Z-order curve, so that neighbours mostly follow each other, and returns
/// the keys.
std::vector<std::uint64_t> lineUp(const ParticleGroup &group, SortedParticles &sorted)
{
    const Bounds bounds = boundsOf(group, Simd::Scalar);
    const glm::dvec3 low = bounds.low;
    const glm::dvec3 extent = glm::dvec3(bounds.high) - low;
    const double scale = ((1 << axisBits) - 1) / std::max({extent.x, extent.y, extent.z, 1e-6});
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(group.size());
    for (std::uint32_t index = 0; index < order.size(); ++index) {
        const glm::uvec3 cube = (glm::dvec3(group.places[index]) - low) * scale;
        order[index] = {spread(cube.x) | spread(cube.y) << 1 | spread(cube.z) << 2, index};
    }
    std::ranges::sort(order);
    std::vector<std::uint64_t> keys(order.size());
    sorted.origins.resize(order.size());
    for (std::size_t index = 0; index < order.size(); ++index)
        std::tie(keys[index], sorted.origins[index]) = order[index];
    sorted.gather(group);
    return keys;
}

void copyAsItIs(const ParticleGroup &group, SortedParticles &sorted)
{
    sorted.origins.resize(group.size());
    std::iota(sorted.origins.begin(), sorted.origins.end(), 0);
    sorted.gather(group);
}

float squaredGap(const Bounds &one, const Bounds &other)
{
    const glm::vec3 gap = glm::max(glm::max(one.low - other.high, other.low - one.high), 0.F);
    return glm::dot(gap, gap);
}

} // namespace

void Tree::arrange(const ParticleGroup &receivers, const ParticleGroup &sources, float range)
{
    m_range = range;
    m_nodes.clear();
    if (sources.size() <= maxExact) {
        copyAsItIs(receivers, m_receivers);
        copyAsItIs(sources, m_sources);
    } else {
        const std::vector<std::uint64_t> keys = lineUp(sources, m_sources);
        if (&receivers == &sources)
            m_receivers = m_sources;
        else
            lineUp(receivers, m_receivers);
        // Make room for a source for each node. A tree has fewer than two nodes for each particle.
        m_sources.places.resize(3 * keys.size() + blockSize);
        m_sources.velocities.resize(3 * keys.size());
        m_sources.weights.resize(3 * keys.size());
        grow({0, m_sources.size()}, keys);
    }
    clearBlocks();
    addBlocks({0, m_receivers.size()});
}

void Tree::findSources(IndexRange block, std::vector<IndexRange> &found) const
{
    if (m_nodes.empty())
        found.push_back({0, m_sources.size()});
    Bounds bounds;
    for (std::uint32_t index = block.begin; index < block.end; ++index)
        bounds.include(m_receivers.places[index]);
    for (std::uint32_t index = 0; index < m_nodes.size();) {
        const Node &node = m_nodes[index];
        const float gap = squaredGap(bounds, node.bounds);
        const float diagonal = glm::dot(node.bounds.extent(), node.bounds.extent());
        const bool isFar = diagonal <= std::min(gap, m_range * m_range / 16);
        const bool isLeaf = node.end == index + 1;
        const bool isInRange = gap < m_range * m_range;
        if (isInRange && isFar)
            found.push_back({m_sources.size() + index, m_sources.size() + index + 1});
        else if (isInRange && isLeaf)
            found.push_back(node.members);
        index = isInRange && !isFar ? index + 1 : node.end;
    }
}

void Tree::grow(IndexRange members, std::span<const std::uint64_t> keys)
{
    const auto own = static_cast<std::uint32_t>(m_nodes.size());
    const std::uint32_t count = members.end - members.begin;
    m_nodes.push_back({.members = members});
    Bounds bounds;
    glm::dvec3 place{};
    glm::dvec3 velocity{};
    const auto include = [&](std::uint32_t source) {
        place += glm::dvec3(m_sources.places[source]) * double{m_sources.weights[source]};
        velocity += glm::dvec3(m_sources.velocities[source]) * double{m_sources.weights[source]};
    };
    const std::uint64_t difference = keys[members.begin] ^ keys[members.end - 1];
    // Particles with equal keys act as one, as a clump would otherwise take quadratic time.
    if (count <= tuning::leafSize || difference == 0) {
        for (std::uint32_t source = members.begin; source < members.end; ++source) {
            include(source);
            bounds.include(m_sources.places[count > maxExact ? members.begin : source]);
        }
    } else {
        const std::uint64_t bit = std::bit_floor(difference);
        const auto middle = static_cast<std::uint32_t>(
            std::ranges::partition_point(keys.subspan(members.begin, count),
                                         [bit](std::uint64_t key) { return (key & bit) == 0; })
            - keys.begin());
        for (const IndexRange half : {IndexRange{members.begin, middle}, {middle, members.end}}) {
            const auto child = static_cast<std::uint32_t>(m_nodes.size());
            grow(half, keys);
            include(m_sources.size() + child);
            bounds.include(m_nodes[child].bounds.low);
            bounds.include(m_nodes[child].bounds.high);
        }
    }
    m_nodes[own] = {bounds, members, static_cast<std::uint32_t>(m_nodes.size())};
    m_sources.places.set(m_sources.size() + own, place / static_cast<double>(count));
    m_sources.velocities.set(m_sources.size() + own, velocity / static_cast<double>(count));
    m_sources.weights[m_sources.size() + own] = static_cast<float>(count);
}

} // namespace silt::clouds
