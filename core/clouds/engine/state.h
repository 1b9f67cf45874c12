#pragma once

#include "core/base/hasher.h"
#include "core/base/random.h"
#include "core/clouds/engine/swarm.h"
#include "core/clouds/engine/world_setup.h"

namespace silt::clouds {

/// What a world does to stay bounded.
enum class Limit {
    Speed, ///< it has held a particle to the top speed
    Crowd, ///< a particle has felt only a sample of those that it touched
    Count, ///< it has left out new particles
};
constexpr std::size_t limitCount = 3;

/// A world at one tick.
struct State
{
    Tick tick = 0;
    Seed seed{};
    /// By type. Those that it lacks have no particles.
    std::vector<Swarm> swarms;
    std::uint32_t nextId = 0;
    /// The tick at which each was first met.
    std::array<std::optional<Tick>, limitCount> limitsMet{};

    std::size_t count() const;
    /// Gives it an id. Returns false, and leaves it out, if the world is full.
    bool add(TypeId type, Particle particle);
    void meet(Limit limit);

    Hash hash() const;
    double kineticEnergy(const WorldSetup &setup) const;
    std::size_t bytes() const { return sizeof(*this) + count() * sizeof(Particle); }
};

} // namespace silt::clouds
