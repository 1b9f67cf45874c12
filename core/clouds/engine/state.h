#pragma once

#include "core/base/hasher.h"
#include "core/base/random.h"
#include "core/clouds/engine/particle_group.h"
#include "core/clouds/engine/world_setup.h"

namespace silt::clouds {

/// The limits that a world applies to keep its work bounded.
enum class Limit {
    Speed, ///< a particle was held to the top speed
    Crowd, ///< a particle felt only a sample of those that it touched
    Count, ///< new particles were left out
};
constexpr std::size_t limitCount = 3;

/// A world at one tick.
struct State
{
    Tick tick = 0;
    Seed seed{};
    /// The groups are indexed by type. A type beyond the end has no particles.
    std::vector<ParticleGroup> groups;
    std::uint32_t nextId = 0;
    /// The tick at which each limit was first reached.
    std::array<std::optional<Tick>, limitCount> limitsReached{};

    std::size_t count() const;
    /// Adds a particle and gives it an id. Returns false, and leaves it out, if the world is full.
    bool add(TypeId type, Particle particle);
    void noteLimit(Limit limit);

    /// Returns how many ticks a particle lives as a type that has that life.
    double lifetimeOf(std::uint32_t id, const Life &life, const Settings &settings) const;

    Hash hash() const;
    double kineticEnergy(const WorldSetup &setup) const;
    std::size_t bytes() const { return sizeof(*this) + count() * sizeof(Particle); }
};

} // namespace silt::clouds
