#include "core/clouds/engine/neighbour_search.h"

namespace silt::clouds {

void SortedParticles::gather(const ParticleGroup &group)
{
    places.resize(size() + blockSize);
    velocities.resize(size() + blockSize);
    weights.assign(size(), 1);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        places.set(index, group.places[origins[index]]);
        velocities.set(index, group.velocities[origins[index]]);
    }
}

void SortedParticles::gatherValues(std::span<const float> ofGroup)
{
    values.resize(size() + blockSize);
    for (std::size_t index = 0; index < origins.size(); ++index)
        values[index] = ofGroup[origins[index]];
}

void NeighbourSearch::addBlocks(IndexRange receivers)
{
    for (std::uint32_t first = receivers.begin; first < receivers.end; first += blockSize)
        m_blocks.push_back({first, std::min(first + blockSize, receivers.end)});
}

} // namespace silt::clouds
