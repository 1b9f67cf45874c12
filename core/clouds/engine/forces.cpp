#include "core/clouds/engine/forces.h"
#include "core/clouds/engine/tuning.h"

#include <algorithm>

namespace silt::clouds {
namespace {

/// This stands for an unlimited range, and is small enough that its square is finite.
constexpr float everywhere = 1e15F;

glm::vec3 totalVelocityOf(const ParticleGroup &group)
{
    glm::dvec3 sum{};
    for (std::size_t index = 0; index < group.size(); ++index)
        sum += group.velocities[index];
    return sum;
}

} // namespace

void Forces::apply(Substep &substep)
{
    for (const auto &[pair, relation] : substep.setup.relations) {
        if (substep.setup[pair.on].isPinned || !substep.haveParticles(pair))
            continue;
        std::vector<std::optional<double>> ranges;
        for (const auto &[strength, range] : relation.forces) {
            if (strength == 0 || std::ranges::count(ranges, range) > 0)
                continue;
            ranges.push_back(range);
            const auto addKicks = [&] { applyWithin(ranges.back(), pair, relation, substep); };
            if (relation[Law::Cohesion].strength != 0 && relation[Law::Cohesion].range == range)
                addKicks();
            else
                substep.applyField(pair.on, addKicks);
        }
    }
}

void Forces::applyWithin(std::optional<double> range, TypePair pair, const Relation &relation,
                         Substep &substep)
{
    const auto strengthOf = [&](Law law) {
        return static_cast<float>(relation[law].range == range ? relation[law].strength : 0);
    };
    const terms::Attraction attraction{
        strengthOf(Law::InverseSquare), strengthOf(Law::InverseFourth), strengthOf(Law::Updraught),
        strengthOf(Law::Cohesion), static_cast<float>(substep.setup.settings.softening)};
    const float plume = strengthOf(Law::Plume);
    const bool attracts = attraction.inverseSquare != 0 || attraction.inverseFourth != 0
                          || attraction.updraught != 0 || attraction.cohesion != 0 || plume != 0;
    const float swirl = strengthOf(Law::Swirl);

    const ParticleGroup &receivers = substep[pair.on];
    const std::span<glm::vec3> kicks = substep.kicksOf(pair.on);
    const auto perNewton = static_cast<float>(substep.seconds / substep.setup[pair.on].mass);
    const auto addSwirl = [&](std::size_t index, glm::vec3 flow) {
        kicks[index] += glm::cross(flow, receivers.velocities[index]) * (swirl * perNewton);
    };
    if (swirl != 0 && !range) {
        const glm::vec3 flow = totalVelocityOf(substep[pair.from]);
        for (std::size_t index = 0; index < receivers.size(); ++index)
            addSwirl(index, flow);
    }
    if (!attracts && !range)
        return;
    m_compartments.open(substep, static_cast<float>(range.value_or(0)));
    const NeighbourSearch &search =
        searchFor(m_compartments[pair.on], m_compartments[pair.from], range, substep.summer.simd());
    const auto reach = static_cast<float>(range.value_or(everywhere));
    if (attracts)
        substep.summer.sweep(search, reach, attraction, [&](std::size_t index, glm::vec4 sums) {
            kicks[index] += glm::vec3(sums) * perNewton;
            if (plume != 0) {
                const glm::vec3 inward = receivers.places[index] * -tuning::draught;
                kicks[index] += glm::vec3(inward.x, 1, inward.z) * (plume * sums.w * perNewton);
            }
        });
    if (swirl != 0 && range)
        substep.summer.sweep(search, reach, terms::Flow(), addSwirl);
}

const NeighbourSearch &Forces::searchFor(const ParticleGroup &receivers,
                                         const ParticleGroup &sources, std::optional<double> range,
                                         Simd simd)
{
    // With only a few sources, sorting them into a grid costs more than it saves.
    const auto reach = static_cast<float>(range.value_or(everywhere));
    if (range && sources.size() >= tuning::minCountForGrid) {
        m_grid.arrange(receivers, sources, reach, simd);
        if (!m_grid.isCrowded())
            return m_grid;
    }
    m_tree.arrange(receivers, sources, reach);
    return m_tree;
}

} // namespace silt::clouds
