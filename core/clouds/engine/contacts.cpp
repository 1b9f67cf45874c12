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

} // namespace

void Contacts::find(Substep &substep)
{
    m_fates.resize(substep.state.swarms.size());
    for (const auto &[each, relation] : substep.setup.relations) {
        const TypePair pair = each;
        const bool isPushed = relation.collision > 0 && !substep.setup[pair.on].isPinned;
        const TypeId becomes = relation.becomes.value_or(pair.on);
        if ((!isPushed && becomes == pair.on) || !substep.haveParticles(pair))
            continue;
        const auto range = static_cast<float>(substep.setup[pair.on].collisionRadius
                                              + substep.setup[pair.from].collisionRadius);
        m_grid.arrange(substep[pair.on], substep[pair.from], range);
        if (m_grid.isCrowded())
            substep.state.meet(Limit::Crowd);
        const std::span<glm::vec3> kicks =
            isPushed ? substep.kicksOf(pair.on) : std::span<glm::vec3>();
        std::vector<std::optional<TypeId>> &fates = m_fates[indexOf(pair.on)];
        substep.sweeper.sweep(
            m_grid, range, contactOf(pair, substep), [&](std::size_t index, glm::vec4 sums) {
                const float touching = sums.w - (pair.on == pair.from ? 1 : 0);
                if (isPushed)
                    kicks[index] +=
                        glm::vec3(sums) * (mostTouching / std::max(touching, mostTouching));
                if (becomes != pair.on && touching > 0) {
                    fates.resize(substep[pair.on].size());
                    fates[index] = fates[index].value_or(becomes);
                }
            });
    }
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
