#include "core/clouds/engine/pairing.h"

namespace silt::clouds {

void Lineup::gather(const Swarm &swarm)
{
    places.resize(size() + blockSize);
    velocities.resize(size() + blockSize);
    weights.assign(size(), 1);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        places.set(index, swarm.places[origins[index]]);
        velocities.set(index, swarm.velocities[origins[index]]);
    }
}

void Lineup::gatherValues(std::span<const float> ofSwarm)
{
    values.resize(size() + blockSize);
    for (std::size_t index = 0; index < origins.size(); ++index)
        values[index] = ofSwarm[origins[index]];
}

void Pairing::addBlocks(IndexRange receivers)
{
    for (std::uint32_t first = receivers.begin; first < receivers.end; first += blockSize)
        m_blocks.push_back({first, std::min(first + blockSize, receivers.end)});
}

} // namespace silt::clouds
