#include "core/clouds/engine/contacts.h"

namespace silt::clouds {
namespace {

/// As many spheres as can touch one of their own size.
constexpr float mostTouching = 12;

/// As stiff as a substep can keep stable for a particle that is touched all round.
terms::Contact contactOf(TypePair pair, const Substep &substep)
{
    const ParticleType &own = substep.setup[pair.on];
    const ParticleType &other = substep.setup[pair.from];
    const bool otherYields =
        !other.isPinned && substep.setup.relationOf({pair.from, pair.on}).collision > 0;
    const double share = substep.setup.relationOf(pair).collision
                         * (otherYields ? other.mass / (own.mass + other.mass) : 0.5);
    const double loss = share * (1 - (own.bounce + other.bounce) / 2);
    return {static_cast<float>(0.25 * share / substep.seconds), static_cast<float>(0.25 * loss),
            static_cast<float>(0.03 * loss)};
}

bool isPushed(TypePair pair, const WorldSetup &setup)
{
    return setup.relationOf(pair).collision > 0 && !setup[pair.on].isPinned;
}

TypeId outcomeOf(TypePair pair, const WorldSetup &setup)
{
    return setup.relationOf(pair).becomes.value_or(pair.on);
}

float contactRangeOf(TypePair pair, const WorldSetup &setup)
{
    return static_cast<float>(setup[pair.on].collisionRadius + setup[pair.from].collisionRadius);
}

} // namespace

void Contacts::find(Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    const auto matters = [&](TypePair pair) {
        return isPushed(pair, setup) || outcomeOf(pair, setup) != pair.on;
    };
    const auto arrange = [&](TypePair pair) {
        m_grid.arrange(substep[pair.on], substep[pair.from], contactRangeOf(pair, setup),
                       substep.sweeper.simd());
    };
    m_fates.resize(substep.state.swarms.size());
    for (std::size_t first = 0; first < m_fates.size(); ++first) {
        for (std::size_t second = first; second < m_fates.size(); ++second) {
            const TypePair pair{static_cast<TypeId>(first), static_cast<TypeId>(second)};
            if (!substep.haveParticles(pair))
                continue;
            if (matters(pair)) {
                arrange(pair);
                meet(pair, substep);
            }
            if (const TypePair reverse{pair.from, pair.on}; first != second && matters(reverse)) {
                if (!matters(pair) || !m_grid.swapRoles())
                    arrange(reverse);
                meet(reverse, substep);
            }
        }
    }
}

void Contacts::meet(TypePair pair, Substep &substep)
{
    if (m_grid.isCrowded())
        substep.state.meet(Limit::Crowd);
    const std::span<glm::vec3> kicks =
        isPushed(pair, substep.setup) ? substep.kicksOf(pair.on) : std::span<glm::vec3>();
    const TypeId becomes = outcomeOf(pair, substep.setup);
    const float itself = pair.on == pair.from ? 1 : 0;
    std::vector<std::optional<TypeId>> &fates = m_fates[indexOf(pair.on)];
    substep.sweeper.sweep(
        m_grid, contactRangeOf(pair, substep.setup), contactOf(pair, substep),
        [&, kicks, itself, isChanged = becomes != pair.on](std::size_t index, glm::vec4 sums) {
            const float touching = sums.w - itself;
            if (!kicks.empty())
                kicks[index] += glm::vec3(sums) * (mostTouching / std::max(touching, mostTouching));
            if (isChanged && touching > 0) {
                fates.resize(substep[pair.on].size());
                fates[index] = fates[index].value_or(becomes);
            }
        });
}

void Contacts::transform(State &state)
{
    std::vector<std::pair<TypeId, Particle>> changed;
    for (std::size_t type = 0; type < m_fates.size(); ++type) {
        if (m_fates[type].empty())
            continue;
        Swarm &swarm = state.swarms[type];
        swarm.removeIf([&](std::size_t index) {
            const std::optional<TypeId> fate = m_fates[type][index];
            if (fate)
                changed.emplace_back(*fate, swarm[index]).second.age = 0;
            return fate.has_value();
        });
        m_fates[type].clear();
    }
    for (const auto &[type, particle] : changed)
        state.swarms[indexOf(type)].add(particle);
}

} // namespace silt::clouds
