#include "core/clouds/engine/particle_group.h"

namespace silt::clouds {

void ParticleGroup::set(std::size_t index, const Particle &particle)
{
    places.set(index, particle.place);
    velocities.set(index, particle.velocity);
    ages[index] = particle.age;
    ids[index] = particle.id;
}

void ParticleGroup::resize(std::size_t count)
{
    forEachArray(*this, [count](const char *, auto &array) { array.resize(count); });
}

void ParticleGroup::add(const Particle &particle)
{
    resize(size() + 1);
    set(size() - 1, particle);
}

} // namespace silt::clouds
