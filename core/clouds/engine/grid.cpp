#include "core/clouds/engine/grid.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace silt::clouds {

namespace {

/// Returns the width of a row of boxes, in ranges. A block of receivers that is as wide as it is
/// long has the fewest sources around it. A large group gets a lower limit, as a few stray
/// particles can set its bounds.
double rowWidthFor(glm::dvec3 extent, std::size_t particles)
{
    constexpr std::size_t minLargeCount = 2000;
    const double widest = particles < minLargeCount ? 8 : 2.5;
    const double roomOfBlock =
        blockSize * extent.x * extent.y * extent.z / static_cast<double>(particles);
    double width = 1;
    while (width < widest && width * width * width < 0.75 * roomOfBlock)
        width += 0.5;
    return width;
}

Lattice latticeOf(const Bounds &reach, glm::vec3 sides, std::size_t particles)
{
    // Boxes are lengthened by the largest rounding error, so that neighbours are never two boxes
    // apart.
    Lattice lattice{reach, 1.F / (sides + reach.extent() * 1e-6F), {}, glm::ivec3(INT32_MAX)};
    glm::ivec3 &counts = lattice.counts;
    counts = lattice.boxOf(reach.high) + 1;
    while (static_cast<double>(counts.x) * counts.y * counts.z
           > static_cast<double>(4 * particles + 512)) {
        const int axis =
            counts.y >= std::max(counts.x, counts.z) ? 1 : (counts.z >= counts.x ? 2 : 0);
        counts[axis] = static_cast<int>(std::bit_floor(counts[axis] - 1U));
        lattice.masks[axis] = counts[axis] - 1;
    }
    return lattice;
}

} // namespace

void Grid::arrange(const ParticleGroup &receivers, const ParticleGroup &sources, float range,
                   Simd simd)
{
    const bool isOneGroup = &receivers == &sources;
    clearBlocks();
    m_isCrowded = m_isShared = false;
    m_receivers.origins.clear();
    m_sources.origins.clear();

    // Particles can interact only where the groups' bounds overlap.
    const float margin = range * withRounding;
    const Bounds ofSources = boundsOf(sources, simd);
    const Bounds ofReceivers = isOneGroup ? ofSources : boundsOf(receivers, simd);
    const Bounds reach{glm::max(ofSources.low, ofReceivers.low) - margin,
                       glm::min(ofSources.high, ofReceivers.high) + margin};
    if (glm::any(glm::greaterThan(reach.low, reach.high)))
        return;
    const double width = rowWidthFor(reach.extent() / margin, receivers.size());
    m_lattice =
        latticeOf(reach, glm::vec3(1, width, width) * margin, receivers.size() + sources.size());

    sort(sources, simd, m_sources, m_sourceStarts);
    m_maxPerBox = static_cast<std::uint32_t>(maxPerCube * width * width);
    m_isCrowded = hasCrowd(m_sourceStarts);
    m_isShared = isOneGroup && !m_isCrowded;
    if (m_isCrowded)
        thinOut(sources);
    else
        m_sources.gather(sources);
    if (!m_isShared) {
        sort(receivers, simd, m_receivers, m_receiverStarts);
        m_receivers.gather(receivers);
    }
    divideRows();
}

void Grid::arrangeFinely(const ParticleGroup &group, float range, Simd simd)
{
    clearBlocks();
    m_isCrowded = false;
    m_isShared = true;
    m_lattice = latticeOf(boundsOf(group, simd), glm::vec3(range * withRounding), 2 * group.size());
    sort(group, simd, m_sources, m_sourceStarts);
    m_sources.gather(group);
    divideRows();
}

bool Grid::hasCrowd(std::span<const std::uint32_t> starts) const
{
    return starts.back() > m_maxPerBox
           && std::ranges::adjacent_find(starts, [this](std::uint32_t start, std::uint32_t next) {
                  return next - start > m_maxPerBox;
              }) != starts.end();
}

void Grid::divideRows()
{
    const std::vector<std::uint32_t> &starts = m_isShared ? m_sourceStarts : m_receiverStarts;
    for (std::size_t row = 0; row + 1 < starts.size(); row += m_lattice.counts.x)
        addBlocks({starts[row], starts[row + m_lattice.counts.x]});
}

void Grid::gatherValues(std::span<const float> ofReceivers, std::span<const float> ofSources)
{
    m_receivers.gatherValues(ofReceivers);
    m_sources.gatherValues(ofSources);
}

void Grid::findSources(IndexRange block, std::vector<IndexRange> &found) const
{
    const glm::ivec3 first = m_lattice.boxOf(receivers().places[block.begin]);
    const int last = m_lattice.boxOf(receivers().places[block.end - 1]).x;
    const glm::ivec3 counts = m_lattice.counts;
    const int begin = std::max(first.x - 1, 0);
    const int end = std::min(last + 2, counts.x);
    // There are no boxes beyond either end of an axis, unless that axis wraps.
    const glm::ivec3 wraps = glm::lessThan(m_lattice.masks, counts);
    const glm::ivec3 low = glm::max(first - 1, -wraps);
    const glm::ivec3 high = glm::min(first + 1, counts - 1 + wraps);
    for (int z = low.z; z <= high.z; ++z) {
        for (int y = low.y; y <= high.y; ++y) {
            const std::uint32_t *row =
                &m_sourceStarts[m_lattice.rowOf(y & m_lattice.masks.y, z & m_lattice.masks.z)];
            found.push_back({row[begin], row[end]});
            if (wraps.x != 0 && first.x == 0 && end < counts.x)
                found.push_back({row[counts.x - 1], row[counts.x]});
            if (wraps.x != 0 && last + 1 == counts.x && begin > 0)
                found.push_back({row[0], row[1]});
        }
    }
}

void Grid::sort(const ParticleGroup &group, Simd simd, SortedParticles &sorted,
                std::vector<std::uint32_t> &starts)
{
    const std::uint32_t outside = m_lattice.outside();
    starts.assign(outside + 3, 0);
    m_boxOfEach.resize(group.size());
    findBoxes(group, m_lattice, simd, m_boxOfEach);
    for (const std::uint32_t box : m_boxOfEach)
        ++starts[box + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.origins.resize(group.size());
    for (std::uint32_t index = 0; index < group.size(); ++index)
        sorted.origins[starts[m_boxOfEach[index] + 1]++] = index;
    starts.resize(outside + 1);
    sorted.origins.resize(starts.back());
}

void Grid::thinOut(const ParticleGroup &sources)
{
    std::vector<float> weights;
    std::vector<std::uint32_t> &origins = m_sources.origins;
    for (std::size_t box = 0; box + 1 < m_sourceStarts.size(); ++box) {
        const std::uint32_t first = m_sourceStarts[box];
        const std::uint32_t count = m_sourceStarts[box + 1] - first;
        const std::uint32_t kept = std::min(count, m_maxPerBox);
        m_sourceStarts[box] = static_cast<std::uint32_t>(weights.size());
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
