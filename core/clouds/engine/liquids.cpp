#include "core/clouds/engine/liquids.h"
#include "core/clouds/engine/tuning.h"

namespace silt::clouds {
namespace {

/// The sum of (1 − q)³ over a cubic lattice, for a range of two spacings.
constexpr double latticeSum = 2.0708;
/// The fraction of `latticeSum` that comes from one side. A wall supplies it, as particles would
/// otherwise crowd against the wall.
constexpr float wallShare = 0.113F;

double cube(double value)
{
    return value * value * value;
}

double spacingOf(const ParticleType &type)
{
    return 2 * type.collisionRadius;
}

float pressureRangeOf(TypePair pair, const WorldSetup &setup)
{
    return static_cast<float>(spacingOf(setup[pair.on]) + spacingOf(setup[pair.from]));
}

/// Returns what a source adds to the fullness at its own position.
double shareOf(TypePair pair, const WorldSetup &setup)
{
    return cube(2 * spacingOf(setup[pair.from]) / pressureRangeOf(pair, setup)) / latticeSum;
}

/// `modulus` is the pressure of a liquid that is twice as full as at rest.
terms::Pressure pressureOf(TypePair pair, double modulus, const Substep &substep)
{
    const ParticleType &own = substep.setup[pair.on];
    const ParticleType &other = substep.setup[pair.from];
    const double force = modulus * cube(spacingOf(own)) * shareOf(pair, substep.setup) * 3
                         / pressureRangeOf(pair, substep.setup);
    const double yield = other.mass / (own.mass + other.mass);
    const double viscosity =
        (own.liquid.value_or(Liquid()).viscosity + other.liquid.value_or(Liquid()).viscosity) / 2;
    return {static_cast<float>(force / own.mass * substep.seconds), static_cast<float>(0.1 * yield),
            static_cast<float>(std::min(viscosity * 120 * substep.seconds, 0.4) * yield)};
}

/// Calls `visit(index, normal, nearness)` for the particles of a type that are near a solid.
/// Nearness is 1 where they touch it, and 0 one spacing further off.
void forEachByAWall(TypeId type, const Substep &substep, const auto &visit)
{
    const auto spacing = static_cast<float>(spacingOf(substep.setup[type]));
    const ParticleGroup &group = substep[type];
    for (const Solid &solid : substep.solids) {
        for (std::size_t index = 0; index < group.size(); ++index) {
            solid.forEachFaceNear(group.places[index], group.places[index], 1.5F * spacing,
                                  [&](glm::vec3 normal, float distance) {
                                      visit(index, normal,
                                            std::min(1.5F - distance / spacing, 1.F));
                                  });
        }
    }
}

/// Adds the walls' part to the excesses and clamps them, then pushes particles away from nearby
/// walls.
void addWalls(TypeId type, double modulus, std::span<float> excesses, Substep &substep)
{
    forEachByAWall(type, substep, [&](std::size_t index, glm::vec3, float nearness) {
        excesses[index] += wallShare * nearness * nearness * nearness;
    });
    for (float &excess : excesses)
        excess = std::clamp(excess, 0.F, tuning::maxExcess);
    const double spacing = spacingOf(substep.setup[type]);
    const auto push = static_cast<float>(modulus * spacing * spacing * 6 * wallShare
                                         / substep.setup[type].mass * substep.seconds);
    const std::span<glm::vec3> kicks = substep.kicksOf(type);
    forEachByAWall(type, substep, [&](std::size_t index, glm::vec3 normal, float nearness) {
        kicks[index] += normal * (push * excesses[index] * nearness * nearness);
    });
}

} // namespace

void Liquids::apply(Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    std::vector<TypeId> liquids;
    double modulus = std::numeric_limits<double>::max();
    m_excesses.resize(setup.types.size());
    for (std::size_t index = 0; index < setup.types.size(); ++index) {
        if (const ParticleType &type = setup.types[index];
            type.liquid && substep.state.groups[index].size() > 0) {
            liquids.push_back(static_cast<TypeId>(index));
            m_excesses[index].assign(substep[liquids.back()].size(), -1);
            // All liquids share one modulus, the highest that is stable for the lightest.
            modulus = std::min(modulus, 4 * tuning::liquidStiffness * type.mass / spacingOf(type)
                                            / (substep.seconds * substep.seconds));
        }
    }
    std::vector<TypePair> pairs;
    for (const TypeId on : liquids) {
        for (const TypeId from : liquids)
            pairs.push_back({on, from});
    }
    m_grids.resize(pairs.size());

    for (auto grid = m_grids.begin(); const TypePair pair : pairs) {
        grid->arrange(substep[pair.on], substep[pair.from], pressureRangeOf(pair, setup),
                      substep.summer.simd());
        if (grid->isCrowded())
            substep.state.noteLimit(Limit::Crowd);
        std::vector<float> &excesses = m_excesses[indexOf(pair.on)];
        const auto share = static_cast<float>(shareOf(pair, setup));
        substep.summer.sweep(
            *grid++, pressureRangeOf(pair, setup), terms::Fullness(),
            [&](std::size_t index, glm::vec4 sums) { excesses[index] += sums.w * share; });
    }
    for (const TypeId type : liquids)
        addWalls(type, modulus, m_excesses[indexOf(type)], substep);
    for (auto grid = m_grids.begin(); const TypePair pair : pairs) {
        grid->gatherValues(m_excesses[indexOf(pair.on)], m_excesses[indexOf(pair.from)]);
        const std::span<glm::vec3> kicks = substep.kicksOf(pair.on);
        substep.summer.sweep(*grid++, pressureRangeOf(pair, setup),
                             pressureOf(pair, modulus, substep),
                             [&](std::size_t index, glm::vec3 kick) { kicks[index] += kick; });
    }
}

} // namespace silt::clouds
