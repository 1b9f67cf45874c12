#include "core/clouds/engine/motion.h"

#include "core/base/geometry.h"

#include <atomic>

namespace silt::clouds {
namespace {

/// One that is no longer a number is none.
glm::vec3 heldTo(float topSpeed, glm::dvec3 velocity)
{
    const double speed = glm::length(velocity);
    return std::isfinite(speed) ? velocity * (topSpeed / speed) : glm::dvec3();
}

} // namespace

void move(TypeId type, Substep &substep)
{
    constexpr int particlesPerJob = 4096;
    const ParticleType &own = substep.setup[type];
    const Settings &settings = substep.setup.settings;
    const glm::vec3 steady =
        (own.force / own.mass - glm::dvec3(0, settings.gravity, 0)) * substep.seconds;
    const auto kept = static_cast<float>(1 / (1 + own.damping * substep.seconds));
    const auto seconds = static_cast<float>(substep.seconds);
    const auto topSpeed = static_cast<float>(settings.topSpeed);
    const auto radius = static_cast<float>(own.collisionRadius);
    const std::span<const glm::vec3> kicks = substep.kicks[indexOf(type)];
    Swarm &swarm = substep.state.swarms[indexOf(type)];
    const auto count = static_cast<int>(swarm.size());
    std::atomic<bool> wasHeld = false;
    substep.sweeper.workers().forEach(divideRoundingUp(count, particlesPerJob), [&](int job) {
        for (int index = job * particlesPerJob;
             index < std::min(count, (job + 1) * particlesPerJob); ++index) {
            glm::vec3 velocity =
                (swarm.velocities[index] + (kicks.empty() ? steady : steady + kicks[index])) * kept;
            if (!(glm::dot(velocity, velocity) <= topSpeed * topSpeed)) {
                velocity = heldTo(topSpeed, velocity);
                wasHeld.store(true, std::memory_order_relaxed);
            }
            glm::vec3 place = swarm.places[index] + velocity * seconds;
            for (const Solid &solid : substep.solids)
                solid.repel(place, swarm.places[index], velocity, radius, seconds);
            swarm.places.set(index, place);
            swarm.velocities.set(index, velocity);
        }
    });
    if (wasHeld)
        substep.state.meet(Limit::Speed);
}

} // namespace silt::clouds
