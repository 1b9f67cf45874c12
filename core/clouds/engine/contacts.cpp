#include "core/clouds/engine/contacts.h"
#include "core/clouds/engine/tuning.h"

namespace silt::clouds {
namespace {

/// Returns the stiffest contact that stays stable in a substep for a particle touched on all sides.
terms::Grip gripOf(TypePair pair, const Substep &substep)
{
    const ParticleType &own = substep.setup[pair.on];
    const ParticleType &other = substep.setup[pair.from];
    const Relation &relation = substep.setup.relationOf(pair);
    const bool otherYields = !substep.setup.settings.averagesContacts && !other.isPinned
                             && substep.setup.relationOf({pair.from, pair.on}).collision > 0;
    const double share =
        relation.collision * (otherYields ? other.mass / (own.mass + other.mass) : 0.5);
    const double loss = share * (1 - (own.bounce + other.bounce) / 2);
    return {{static_cast<float>(0.25 * share / substep.seconds), static_cast<float>(0.25 * loss),
             static_cast<float>(0.03 * loss)},
            static_cast<float>(relation.friction),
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

void addTo(std::vector<float> &totals, std::span<const float> counts)
{
    totals.resize(counts.size());
    std::ranges::transform(totals, counts, totals.begin(), std::plus());
}

} // namespace

void Contacts::find(Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    const double widest =
        std::ranges::max_element(setup.types, {}, &ParticleType::collisionRadius)->collisionRadius;
    m_compartments.open(substep, static_cast<float>(2 * widest));
    m_fates.resize(substep.state.groups.size());
    m_grips.resize(m_fates.size());
    m_gripCounts.resize(m_fates.size());
    m_pushCounts.resize(m_fates.size());
    for (const auto &[pair, relation] : setup.relations) {
        if (substep.haveParticles(pair)
            && (isPushed(pair, setup) || outcomeOf(pair, setup) != pair.on)) {
            count(pair, substep);
            noteFates(pair, setup);
        }
    }
    for (const auto &[pair, relation] : setup.relations) {
        if (substep.haveParticles(pair) && isPushed(pair, setup))
            push(pair, substep);
    }
    for (std::size_t type = 0; type < m_pushCounts.size(); ++type) {
        for (std::size_t index = 0; index < m_pushCounts[type].size(); ++index)
            substep.kicks[type][index] /= std::max(m_pushCounts[type][index], 1.F);
        m_pushCounts[type].clear();
    }
}

void Contacts::count(TypePair pair, Substep &substep)
{
    const WorldSetup &setup = substep.setup;
    const ParticleGroup &group = m_compartments[pair.on];
    const float range = contactRangeOf(pair, setup);
    PairSummer &summer = substep.summer;
    Search &search = m_searches[pair];
    search.isListed = pair.on == pair.from
                      && search.list.update(group, range, static_cast<float>(substep.seconds),
                                            summer.workers(), summer.simd());
    search.counts.assign(group.size(), 0);
    // A grid has a particle among its own sources.
    const float itself = pair.on == pair.from && !search.isListed ? 1 : 0;
    const auto take = [=, counts = search.counts.data()](std::size_t index, glm::vec4 sums) {
        counts[index] = std::max(sums.w - itself, 0.F);
    };
    if (search.isListed) {
        summer.sweep(search.list, group, {}, range, terms::Count(), take);
    } else {
        search.grid.arrange(group, m_compartments[pair.from], range, summer.simd());
        if (search.grid.isCrowded())
            substep.state.noteLimit(Limit::Crowd);
        summer.sweep(search.grid, range, terms::Count(), take);
    }
    if (isGripped(pair, setup))
        addTo(m_gripCounts[indexOf(pair.on)], search.counts);
    if (isPushed(pair, setup) && setup.settings.averagesContacts)
        addTo(m_pushCounts[indexOf(pair.on)], search.counts);
}

void Contacts::noteFates(TypePair pair, const WorldSetup &setup)
{
    const TypeId becomes = outcomeOf(pair, setup);
    const std::span<const float> counts = m_searches.at(pair).counts;
    std::vector<std::optional<TypeId>> &fates = m_fates[indexOf(pair.on)];
    for (std::size_t index = 0; becomes != pair.on && index < counts.size(); ++index) {
        if (counts[index] > 0) {
            fates.resize(counts.size());
            fates[index] = fates[index].value_or(becomes);
        }
    }
}

void Contacts::findValues(TypePair pair, const Substep &substep, std::vector<float> &values) const
{
    // A crowd weakens no contact of a particle that is not pushed, or that gets the mean push.
    values.assign(substep[pair.on].size(), 1);
    if (!isPushed(pair, substep.setup))
        return;
    const std::span<const float> counts = m_searches.at(pair).counts;
    // Friction with several types adds up, and would overshoot if each were counted apart.
    const std::span<const float> crowds =
        substep.setup.settings.averagesContacts
            ? values
            : (isGripped(pair, substep.setup) ? m_gripCounts[indexOf(pair.on)] : counts);
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = std::min(counts[index], 1.F) / std::max(crowds[index], 1.F);
}

void Contacts::push(TypePair pair, Substep &substep)
{
    Search &search = m_searches.at(pair);
    findValues(pair, substep, m_values);
    if (!search.isListed) {
        findValues({pair.from, pair.on}, substep, m_sourceValues);
        search.grid.gatherValues(m_values, m_sourceValues);
    }
    const auto sweep = [&](const auto &term, const auto &take) {
        const float range = contactRangeOf(pair, substep.setup);
        if (search.isListed)
            substep.summer.sweep(search.list, m_compartments[pair.on], m_values, range, term, take);
        else
            substep.summer.sweep(search.grid, range, term, take);
    };
    const std::span<glm::vec3> kicks = substep.kicksOf(pair.on);
    const terms::Grip grip = gripOf(pair, substep);
    if (!isGripped(pair, substep.setup)) {
        sweep(grip.contact, [=](std::size_t index, glm::vec3 kick) { kicks[index] += kick; });
        return;
    }
    m_grips[indexOf(pair.on)].resize(kicks.size());
    sweep(grip, [=, grips = m_grips[indexOf(pair.on)].data(),
                 counts = search.counts.data()](std::size_t index, glm::vec4 sums, glm::vec3 slip) {
        // In a sampled crowd, the slips of an uncounted particle depend on the vector's width.
        if (counts[index] == 0)
            return;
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
        for (std::size_t index = 0; const auto &[slip, hold] : m_grips[type]) {
            const float touching = m_gripCounts[type][index];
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
        m_gripCounts[type].clear();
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
