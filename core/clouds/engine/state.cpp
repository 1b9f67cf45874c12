#include "core/clouds/engine/state.h"

#include "core/clouds/engine/random_points.h"

namespace silt::clouds {

std::size_t State::count() const
{
    std::size_t sum = 0;
    for (const ParticleGroup &group : groups)
        sum += group.size();
    return sum;
}

bool State::add(TypeId type, Particle particle)
{
    if (count() >= maxParticles) {
        noteLimit(Limit::Count);
        return false;
    }
    particle.place = glm::clamp(particle.place, -farthest, farthest);
    particle.id = nextId++;
    groups.resize(std::max(groups.size(), indexOf(type) + 1));
    groups[indexOf(type)].add(particle);
    return true;
}

void State::noteLimit(Limit limit)
{
    std::optional<Tick> &first = limitsReached[static_cast<std::size_t>(limit)];
    first = first.value_or(tick);
}

double State::lifetimeOf(std::uint32_t id, const Life &life, const Settings &settings) const
{
    const double factor = life.spread > 0 ? 1 + life.spread * traitOf(seed, Dice::Lifetime, id) : 1;
    return std::round(life.seconds * factor / settings.secondsATick());
}

Hash State::hash() const
{
    Hasher hasher;
    hasher.add(tick);
    hasher.add(nextId);
    for (std::int64_t type = 0; const ParticleGroup &group : groups) {
        if (++type; group.size() == 0)
            continue;
        hasher.add(type);
        ParticleGroup::forEachArray(group, [&](const char *, const auto &array) {
            hasher.add(std::as_bytes(std::span(array)));
        });
    }
    return hasher.result();
}

double State::kineticEnergy(const WorldSetup &setup) const
{
    double joules = 0;
    for (std::size_t type = 0; type < groups.size(); ++type) {
        const ParticleGroup &group = groups[type];
        double squares = 0;
        for (std::size_t index = 0; index < group.size() && !setup.types[type].isPinned; ++index)
            squares += glm::dot(group.velocities[index], group.velocities[index]);
        joules += setup.types[type].mass * squares / 2;
    }
    return joules;
}

} // namespace silt::clouds
