#include "core/clouds/engine/state.h"

namespace silt::clouds {

std::size_t State::count() const
{
    std::size_t sum = 0;
    for (const Swarm &swarm : swarms)
        sum += swarm.size();
    return sum;
}

bool State::add(TypeId type, Particle particle)
{
    if (count() >= mostParticles) {
        meet(Limit::Count);
        return false;
    }
    particle.place = glm::clamp(particle.place, -farthest, farthest);
    particle.id = nextId++;
    swarms.resize(std::max(swarms.size(), indexOf(type) + 1));
    swarms[indexOf(type)].add(particle);
    return true;
}

void State::meet(Limit limit)
{
    std::optional<Tick> &first = limitsMet[static_cast<std::size_t>(limit)];
    first = first.value_or(tick);
}

Hash State::hash() const
{
    Hasher hasher;
    hasher.add(tick);
    hasher.add(nextId);
    for (std::int64_t type = 0; const Swarm &swarm : swarms) {
        if (++type; swarm.size() == 0)
            continue;
        hasher.add(type);
        Swarm::forEachArray(swarm, [&](const char *, const auto &array) {
            hasher.add(std::as_bytes(std::span(array)));
        });
    }
    return hasher.result();
}

double State::kineticEnergy(const WorldSetup &setup) const
{
    double joules = 0;
    for (std::size_t type = 0; type < swarms.size(); ++type) {
        const Swarm &swarm = swarms[type];
        double squares = 0;
        for (std::size_t index = 0; index < swarm.size() && !setup.types[type].isPinned; ++index)
            squares += glm::dot(swarm.velocities[index], swarm.velocities[index]);
        joules += setup.types[type].mass * squares / 2;
    }
    return joules;
}

} // namespace silt::clouds
