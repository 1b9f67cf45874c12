#include "core/clouds/engine/contacts.h"
#include "core/clouds/engine/tuning.h"

#include <limits>
#include <utility>

namespace silt::clouds {
namespace {

/// Returns the share of an overlap that `pair.on` has to undo. It is a half between equals.
double yieldOf(TypePair pair, const WorldSetup &setup)
{
    const ParticleType &own = setup[pair.on];
    const ParticleType &other = setup[pair.from];
    const bool otherYields = !setup.settings.averagesContacts && !other.isPinned
                             && setup.relationOf({pair.from, pair.on}).collision > 0;
    return setup.relationOf(pair).collision
           * (otherYields ? other.mass / (own.mass + other.mass) : 0.5);
}

/// Returns the stiffest contact and friction that stay stable for a particle touched on all sides.
terms::Grip gripOf(TypePair pair, const Substep &substep)
{
    const ParticleType &own = substep.setup[pair.on];
    const ParticleType &other = substep.setup[pair.from];
    const double share = yieldOf(pair, substep.setup);
    const double loss = share * (1 - (own.bounce + other.bounce) / 2);
    return {{static_cast<float>(0.25 * share / substep.seconds), static_cast<float>(0.25 * loss),
             static_cast<float>(0.03 * loss)},
            static_cast<float>(substep.setup.relationOf(pair).friction),
            static_cast<float>(tuning::maxBraking * share)};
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

void Contacts::sweep(TypePair pair, Substep &substep, const auto &term, const auto &take)
{
    constexpr bool isCount = std::is_same_v<decltype(term), const terms::Count &>;
    const ParticleGroup &group = m_compartments[pair.on];
    const float range = contactRangeOf(pair, substep.setup);
    const std::span<const float> values = m_values[indexOf(pair.on)];
    if (isListed(pair)) {
        substep.summer.sweep(m_lists[indexOf(pair.on)], group, values, range, term, take);
        return;
    }
    if (std::exchange(m_pairInGrid, pair) != pair)
        m_grid.arrange(group, m_compartments[pair.from], range, substep.summer.simd());
    if (m_grid.isCrowded())
        substep.state.noteLimit(Limit::Crowd);
    if (!isCount && isPushed({pair.from, pair.on}, substep.setup)) {
        m_grid.gatherValues(values, m_values[indexOf(pair.from)]);
    } else if (!isCount) {
        m_unlimitedValues.resize(substep[pair.from].size(), std::numeric_limits<float>::max());
        m_grid.gatherValues(values, m_unlimitedValues);
    }
    substep.summer.sweep(m_grid, range, term, take);
}

void Contacts::find(Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    const double widest =
        std::ranges::max_element(setup.types, {}, &ParticleType::collisionRadius)->collisionRadius;
    m_compartments.open(substep, static_cast<float>(2 * widest));
    const std::size_t types = substep.state.groups.size();
    m_fates.resize(types);
    m_lists.resize(types);
    m_isListed.resize(types);
    m_grips.resize(types);
    m_loads.resize(types);
    m_values.resize(types);
    m_pairInGrid.reset();
    m_pushedPairs.clear();
    for (std::size_t type = 0; type < types; ++type) {
        m_loads[type].clear();
        m_values[type].clear();
    }

    for (const auto &[pair, relation] : setup.relations) {
        if (substep.haveParticles(pair)
            && (isPushed(pair, setup) || outcomeOf(pair, setup) != pair.on))
            count(pair, substep);
    }
    findValues(substep);
    // The last pair comes first, as the grid is still arranged for it.
    for (auto pair = m_pushedPairs.rbegin(); pair != m_pushedPairs.rend(); ++pair)
        push(*pair, substep);
    for (std::size_t type = 0; setup.settings.averagesContacts && type < types; ++type) {
        for (std::size_t index = 0; glm::vec3 & kick : substep.kicks[type])
            kick /= std::max(m_loads[type][index++], 1.F);
    }
}

void Contacts::count(TypePair pair, Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    const std::size_t type = indexOf(pair.on);
    if (pair.on == pair.from)
        m_isListed[type] = m_lists[type].update(
            m_compartments[pair.on], contactRangeOf(pair, setup),
            static_cast<float>(substep.seconds), substep.summer.workers(), substep.summer.simd());
    // A grid has a particle among its own sources.
    const float itself = pair.on == pair.from && !isListed(pair) ? 1 : 0;
    m_counts.assign(substep[pair.on].size(), 0);
    sweep(pair, substep, terms::Count(),
          [itself, counts = m_counts.data()](std::size_t index, glm::vec4 sums) {
              counts[index] = std::max(sums.w - itself, 0.F);
          });
    if (std::ranges::none_of(m_counts, [](float contacts) { return contacts > 0; }))
        return;

    if (const TypeId becomes = outcomeOf(pair, setup); becomes != pair.on) {
        m_fates[type].resize(m_counts.size());
        for (std::size_t index = 0; std::optional<TypeId> & fate : m_fates[type]) {
            if (m_counts[index++] > 0)
                fate = fate.value_or(becomes);
        }
    }
    if (isPushed(pair, setup)) {
        m_pushedPairs.push_back(pair);
        const auto each =
            static_cast<float>(setup.settings.averagesContacts ? 1 : 2 * yieldOf(pair, setup));
        m_loads[type].resize(m_counts.size());
        for (std::size_t index = 0; float &load : m_loads[type])
            load += each * m_counts[index++];
    }
    if (isGripped(pair, setup)) {
        m_grips[type].resize(m_counts.size());
        for (std::size_t index = 0; Grip & grip : m_grips[type])
            grip.touching += m_counts[index++];
    }
}

void Contacts::findValues(const Substep &substep)
{
    // The mean of a particle's pushes is stable under any load.
    const bool isAveraged = substep.setup.settings.averagesContacts;
    for (std::size_t type = 0; type < m_values.size(); ++type) {
        m_values[type].resize(substep.state.groups[type].size());
        std::ranges::transform(m_loads[type], m_values[type].begin(), [=](float load) {
            return load > 0 ? 1 / (isAveraged ? 1 : std::max(load, tuning::minLoad)) : 0;
        });
    }
}

void Contacts::push(TypePair pair, Substep &substep)
{
    const std::span<glm::vec3> kicks = substep.kicksOf(pair.on);
    const terms::Grip grip = gripOf(pair, substep);
    if (!isGripped(pair, substep.setup)) {
        sweep(pair, substep, grip.contact,
              [=](std::size_t index, glm::vec3 kick) { kicks[index] += kick; });
        return;
    }
    sweep(pair, substep, grip,
          [=, grips = m_grips[indexOf(pair.on)].data()](std::size_t index, glm::vec4 sums,
                                                        glm::vec3 slip) {
              kicks[index] += glm::vec3(sums);
              grips[index].slip += slip;
              grips[index].hold += sums.w * grip.friction * tuning::gripShare;
          });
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
            if (touching < tuning::minHoldingContacts)
                continue;
            // Neighbours that are falling too cannot hold it against gravity. The forces within a
            // lump add up to nothing, so one in the air always has grains that are not pushed up.
            // A field may come from within the lump or from outside, so it is taken both ways.
            const glm::vec3 around = velocity + slip * (1 / touching);
            const auto restsUnder = [&](glm::vec3 weight, glm::vec3 push) {
                const float square = glm::dot(weight, weight);
                return -glm::dot(push, weight) > tuning::minCarriedWeight * square
                       && glm::dot(around, around)
                              < tuning::restingKicks * tuning::restingKicks * square;
            };
            if (!restsUnder(steady, kick)
                || (!fields.empty() && !restsUnder(steady + field, kick - field)))
                continue;
            const glm::vec3 wanted = -(velocity + kick + steady);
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
