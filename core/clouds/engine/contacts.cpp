#include "core/clouds/engine/contacts.h"
#include "core/clouds/engine/tuning.h"

namespace silt::clouds {
namespace {

/// Returns the stiffest contact that stays stable in a substep for a particle touched on all sides.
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
                       substep.summer.simd());
    };
    m_fates.resize(substep.state.groups.size());
    for (std::size_t first = 0; first < m_fates.size(); ++first) {
        for (std::size_t second = first; second < m_fates.size(); ++second) {
            const TypePair pair{static_cast<TypeId>(first), static_cast<TypeId>(second)};
            if (!substep.haveParticles(pair))
                continue;
            if (matters(pair)) {
                arrange(pair);
                collide(pair, substep);
            }
            if (const TypePair reverse{pair.from, pair.on}; first != second && matters(reverse)) {
                if (!matters(pair) || !m_grid.swapRoles())
                    arrange(reverse);
                collide(reverse, substep);
            }
        }
    }
}

void Contacts::collide(TypePair pair, Substep &substep)
{
    if (m_grid.isCrowded())
        substep.state.noteLimit(Limit::Crowd);
    const std::span<glm::vec3> kicks =
        isPushed(pair, substep.setup) ? substep.kicksOf(pair.on) : std::span<glm::vec3>();
    const TypeId becomes = outcomeOf(pair, substep.setup);
    const float itself = pair.on == pair.from ? 1 : 0;
    std::vector<std::optional<TypeId>> &fates = m_fates[indexOf(pair.on)];
    substep.summer.sweep(
        m_grid, contactRangeOf(pair, substep.setup), contactOf(pair, substep),
        [&, kicks, itself, isChanged = becomes != pair.on](std::size_t index, glm::vec4 sums) {
            const float touching = sums.w - itself;
            if (!kicks.empty())
                kicks[index] += glm::vec3(sums)
                                * (tuning::maxTouching / std::max(touching, tuning::maxTouching));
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
        ParticleGroup &group = state.groups[type];
        group.removeIf([&](std::size_t index) {
            const std::optional<TypeId> fate = m_fates[type][index];
            if (fate)
                changed.emplace_back(*fate, group[index]).second.age = 0;
            return fate.has_value();
        });
        m_fates[type].clear();
    }
    for (const auto &[type, particle] : changed)
        state.groups[indexOf(type)].add(particle);
}

} // namespace silt::clouds
