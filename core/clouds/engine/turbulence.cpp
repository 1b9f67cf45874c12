#include "core/clouds/engine/turbulence.h"

#include "core/clouds/engine/random_points.h"

#include <cmath>

namespace silt::clouds {
namespace {

/// A plane wave that pushes at right angles to its own direction. A sum of such waves has no
/// divergence, so it stirs particles without gathering them.
struct Wave
{
    glm::vec3 cyclesAMetre{};
    glm::vec3 kick{};
    float phase = 0;
};

constexpr int waveCount = 8;

/// Two parabolas stand in for a sine, as they give the same bits on every machine.
float swingAt(float cycles)
{
    const float within = 2 * (cycles - std::floor(cycles)) - 1;
    return 4 * within * (1 - std::abs(within));
}

/// Types with the same settings get the same waves, so that smoke goes on in its fire's eddies.
std::array<Wave, waveCount> wavesOf(const Turbulence &turbulence, const Substep &substep,
                                    double seconds)
{
    Random random = Random(substep.state.seed).at(Dice::Turbulence);
    std::array<Wave, waveCount> waves;
    for (int index = 0; index < waveCount; ++index) {
        const glm::dvec3 direction = anyDirection(random);
        const glm::dvec3 across = glm::normalize(glm::cross(direction, anyDirection(random)));
        // An eddy is half a wave wide, and the shorter waves are weaker and quicker.
        const double fineness = 0.7 + 1.3 * index / (waveCount - 1);
        const double phase = inCube(random).x + seconds * turbulence.rate * fineness / 2;
        waves[index] = {direction * (fineness / (2 * turbulence.size)),
                        across * (turbulence.strength * substep.seconds * 0.55 / fineness),
                        static_cast<float>(phase - std::floor(phase))};
    }
    return waves;
}

} // namespace

void stir(Substep &substep, double seconds)
{
    for (std::size_t index = 0; index < substep.setup.types.size(); ++index) {
        const ParticleType &type = substep.setup.types[index];
        const ParticleGroup &group = substep.state.groups[index];
        if (!type.turbulence || type.isPinned || group.size() == 0)
            continue;
        const std::span<glm::vec3> kicks = substep.kicksOf(static_cast<TypeId>(index));
        substep.applyField(static_cast<TypeId>(index), [&] {
            for (const Wave &wave : wavesOf(*type.turbulence, substep, seconds)) {
                for (std::size_t each = 0; each < group.size(); ++each)
                    kicks[each] +=
                        wave.kick
                        * swingAt(glm::dot(wave.cyclesAMetre, group.places[each]) + wave.phase);
            }
        });
    }
}

} // namespace silt::clouds
