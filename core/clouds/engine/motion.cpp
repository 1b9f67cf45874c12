#include "core/clouds/engine/motion.h"

#include "core/base/geometry.h"

#include <algorithm>
#include <atomic>

namespace silt::clouds {
namespace {

/// Scales a velocity to `maxSpeed`. A velocity that is not finite becomes zero.
glm::vec3 heldTo(float maxSpeed, glm::dvec3 velocity)
{
    const double speed = glm::length(velocity);
    return std::isfinite(speed) ? velocity * (maxSpeed / speed) : glm::dvec3();
}

/// How a type moves in a substep.
struct Stride
{
    glm::vec3 steady{}; ///< what is added to every velocity
    float kept = 1;
    float seconds = 0;
    float maxSpeed = 0;
    Solid::Ball ball;
};

constexpr std::size_t batchSize = 256;

/// Each step is a loop of its own, so that most become vector code. Returns whether any particle
/// was held to the top speed.
bool moveBatch(ParticleGroup &group, std::size_t first, std::span<const glm::vec3> kicks,
               const Stride stride, std::span<const Solid> solids)
{
    const std::size_t count = std::min(batchSize, group.size() - first);
    const std::array places{&group.places.x[first], &group.places.y[first], &group.places.z[first]};
    const std::array velocities{&group.velocities.x[first], &group.velocities.y[first],
                                &group.velocities.z[first]};
    std::array<float, batchSize> squares{};
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
        for (std::size_t index = 0; index < count; ++index) {
            float &speed = velocities[axis][index];
            speed =
                (speed + (stride.steady[axis] + (kicks.empty() ? 0 : kicks[first + index][axis])))
                * stride.kept;
            squares[index] += speed * speed;
        }
    }

    bool wasHeld = false;
    for (std::size_t index = 0; index < count; ++index) {
        if (!(squares[index] <= stride.maxSpeed * stride.maxSpeed)) {
            group.velocities.set(first + index,
                                 heldTo(stride.maxSpeed, group.velocities[first + index]));
            wasHeld = true;
        }
    }

    std::array<std::array<float, batchSize>, 3> from; // NOLINT(*-member-init): filled at once
    for (int axis = 0; axis < 3; ++axis) {
        std::copy_n(places[axis], count, from[axis].begin());
        for (std::size_t index = 0; index < count; ++index)
            places[axis][index] += velocities[axis][index] * stride.seconds;
    }

    for (const Solid &solid : solids) {
        std::array<std::uint32_t, batchSize> touching; // NOLINT(*-member-init)
        std::size_t found = 0;
        for (std::size_t index = 0; index < count; ++index)
            touching[index] = solid.mayTouch({places[0][index], places[1][index], places[2][index]},
                                             stride.ball.radius)
                                  ? 1
                                  : 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            const std::uint32_t touches = touching[index];
            touching[found] = index;
            found += touches;
        }
        for (const std::uint32_t index : std::span(touching).first(found)) {
            glm::vec3 place = group.places[first + index];
            glm::vec3 velocity = group.velocities[first + index];
            solid.repel(place, {from[0][index], from[1][index], from[2][index]}, velocity,
                        stride.ball, stride.seconds);
            group.places.set(first + index, place);
            group.velocities.set(first + index, velocity);
        }
    }
    return wasHeld;
}

} // namespace

void move(TypeId type, Substep &substep)
{
    constexpr std::size_t particlesPerJob = 16 * batchSize;
    const ParticleType &own = substep.setup[type];
    const Settings &settings = substep.setup.settings;
    const Stride stride{substep.steadyKickOf(type),
                        static_cast<float>(1 / (1 + own.damping * substep.seconds)),
                        static_cast<float>(substep.seconds),
                        static_cast<float>(settings.maxSpeed),
                        {static_cast<float>(own.collisionRadius),
                         static_cast<float>(substep.setup.relationOf({type, type}).friction)}};
    ParticleGroup &group = substep.state.groups[indexOf(type)];
    std::atomic<bool> wasHeld = false;
    substep.summer.workers().forEach(
        divideRoundingUp(static_cast<int>(group.size()), particlesPerJob), [&](int job) {
            const std::size_t end = std::min(group.size(), (job + 1) * particlesPerJob);
            for (std::size_t first = job * particlesPerJob; first < end; first += batchSize) {
                if (moveBatch(group, first, substep.kicks[indexOf(type)], stride, substep.solids))
                    wasHeld.store(true, std::memory_order_relaxed);
            }
        });
    if (wasHeld)
        substep.state.noteLimit(Limit::Speed);
}

} // namespace silt::clouds
