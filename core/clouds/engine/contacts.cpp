#include "core/clouds/engine/contacts.h"
#include "core/clouds/engine/tuning.h"

namespace silt::clouds {
namespace {

/// Returns the stiffest contact that stays stable in a substep for a particle touched on all sides.
terms::Contact contactOf(TypePair pair, const Substep &substep)
{
    const ParticleType &own = substep.setup[pair.on];
    const ParticleType &other = substep.setup[pair.from];
    const bool otherYields = !substep.setup.settings.averagesContacts && !other.isPinned
                             && substep.setup.relationOf({pair.from, pair.on}).collision > 0;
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

bool isGripped(TypePair pair, const WorldSetup &setup)
{
    return isPushed(pair, setup) && setup.relationOf(pair).friction > 0;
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
        m_grid.arrange(m_compartments[pair.on], m_compartments[pair.from],
                       contactRangeOf(pair, setup), substep.summer.simd());
    };
    const double widest =
        std::ranges::max_element(setup.types, {}, &ParticleType::collisionRadius)->collisionRadius;
    m_compartments.open(substep, static_cast<float>(2 * widest));
    m_fates.resize(substep.state.groups.size());
    m_grips.resize(m_fates.size());
    m_touching.resize(m_fates.size());
    m_lists.resize(m_fates.size());
    for (std::size_t first = 0; first < m_fates.size(); ++first) {
        for (std::size_t second = first; second < m_fates.size(); ++second) {
            const TypePair pair{static_cast<TypeId>(first), static_cast<TypeId>(second)};
            if (!substep.haveParticles(pair))
                continue;
            if (matters(pair)) {
                const NeighbourList *list = listFor(pair, substep);
                if (!list)
                    arrange(pair);
                collide(pair, list, substep);
            }
            if (const TypePair reverse{pair.from, pair.on}; first != second && matters(reverse)) {
                if (!matters(pair) || !m_grid.swapRoles())
                    arrange(reverse);
                collide(reverse, nullptr, substep);
            }
        }
    }
    for (std::size_t type = 0; type < m_touching.size(); ++type) {
        for (std::size_t index = 0; index < m_touching[type].size(); ++index)
            substep.kicks[type][index] /= std::max(m_touching[type][index], 1.F);
        m_touching[type].clear();
    }
}

const NeighbourList *Contacts::listFor(TypePair pair, const Substep &substep)
{
    if (pair.on != pair.from || !isGripped(pair, substep.setup))
        return nullptr;
    NeighbourList &list = m_lists[indexOf(pair.on)];
    return list.update(m_compartments[pair.on], contactRangeOf(pair, substep.setup),
                       static_cast<float>(substep.seconds), substep.summer.workers(),
                       substep.summer.simd())
               ? &list
               : nullptr;
}

void Contacts::collide(TypePair pair, const NeighbourList *list, Substep &substep)
{
    if (!list && m_grid.isCrowded())
        substep.state.noteLimit(Limit::Crowd);
    const std::span<glm::vec3> kicks =
        isPushed(pair, substep.setup) ? substep.kicksOf(pair.on) : std::span<glm::vec3>();
    const TypeId becomes = outcomeOf(pair, substep.setup);
    const float itself = pair.on == pair.from && !list ? 1 : 0;
    std::vector<std::optional<TypeId>> &fates = m_fates[indexOf(pair.on)];
    const Settings &settings = substep.setup.settings;
    std::span<float> counts;
    if (settings.averagesContacts && !kicks.empty()) {
        m_touching[indexOf(pair.on)].resize(kicks.size());
        counts = m_touching[indexOf(pair.on)];
    }
    const auto take = [&, kicks, itself, counts, isChanged = becomes != pair.on](std::size_t index,
                                                                                 glm::vec4 sums) {
        const float touching = sums.w - itself;
        if (!counts.empty())
            counts[index] += touching;
        else if (touching > tuning::maxTouching)
            sums *= tuning::maxTouching / touching;
        if (!kicks.empty())
            kicks[index] += glm::vec3(sums);
        if (isChanged && touching > 0) {
            fates.resize(substep[pair.on].size());
            fates[index] = fates[index].value_or(becomes);
        }
    };

    const float range = contactRangeOf(pair, substep.setup);
    const terms::Contact contact = contactOf(pair, substep);
    if (!isGripped(pair, substep.setup)) {
        substep.summer.sweep(m_grid, range, contact, take);
        return;
    }
    std::vector<Grip> &grips = m_grips[indexOf(pair.on)];
    grips.resize(kicks.size());
    // A grid has a particle among its own sources, with the greatest overlap.
    const float ownPush = itself * contact.spring * range;
    const auto friction = static_cast<float>(substep.setup.relationOf(pair).friction);
    const auto takeGrip = [=, grips = grips.data()](std::size_t index, glm::vec4 sums,
                                                    glm::vec4 further) {
        take(index, sums);
        grips[index].slip += glm::vec3(further);
        grips[index].touching += sums.w - itself;
        grips[index].hold += (further.w - ownPush) * friction * tuning::gripShare;
    };
    if (list)
        substep.summer.sweep(*list, m_compartments[pair.on], range, terms::Grip{contact}, takeGrip);
    else
        substep.summer.sweep(m_grid, range, terms::Grip{contact}, takeGrip);
}

void Contacts::brake(Substep &substep)
{
    for (std::size_t type = 0; type < m_grips.size(); ++type) {
        const glm::vec3 steady = substep.steadyKickOf(static_cast<TypeId>(type));
        const std::span<const glm::vec3> fields = substep.fieldKicks[type];
        for (std::size_t index = 0; const auto &[slip, touching, hold] : m_grips[type]) {
            const glm::vec3 velocity = substep.state.groups[type].velocities[index];
            const glm::vec3 field = fields.empty() ? glm::vec3() : fields[index];
            glm::vec3 &kick = substep.kicks[type][index++];
            if (touching <= 0 || hold <= 0)
                continue;
            // Neighbours that are falling too cannot hold it against gravity. The forces within a
            // lump add up to nothing, so one in the air always has grains that are not pushed up.
            // A field may come from within the lump or from outside, so it is taken both ways.
            const glm::vec3 meanSlip = slip * (1 / touching);
            const glm::vec3 around = velocity + meanSlip;
            const auto restsUnder = [&](glm::vec3 weight, glm::vec3 push) {
                const float square = glm::dot(weight, weight);
                return -glm::dot(push, weight) > tuning::minCarriedWeight * square
                       && glm::dot(around, around)
                              < tuning::restingKicks * tuning::restingKicks * square;
            };
            const bool isOnFirmGround = touching >= tuning::minHoldingContacts
                                        && restsUnder(steady, kick)
                                        && restsUnder(steady + field, kick - field);
            // On firm ground it stops. Otherwise it goes half the way to its neighbours' velocity,
            // as they come the other half. It must then feel their pushes, or a deep heap would
            // fall through itself.
            const glm::vec3 wanted = isOnFirmGround ? -(velocity + kick + steady) : meanSlip / 2.F;
            kick += glm::dot(wanted, wanted) > hold * hold ? wanted * (hold / glm::length(wanted))
                                                           : wanted;
        }
        m_grips[type].clear();
    }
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
