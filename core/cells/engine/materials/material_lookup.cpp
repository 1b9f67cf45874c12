#include "core/cells/engine/materials/material_lookup.h"
#include "core/base/maths.h"
#include "core/cells/engine/tuning.h"

#include <cmath>
#include <set>

namespace silt::cells {
namespace {

/// Returns how many of `densities` are less than `density`. If there are more than `room` of them,
/// the ranks are scaled down to fit.
int rankOf(double density, const std::set<double> &densities, int room)
{
    const auto rank =
        static_cast<int>(std::distance(densities.begin(), densities.lower_bound(density)));
    return rank * room / std::max(room, static_cast<int>(densities.size()));
}

/// Returns 0 for a powder that stands as a wall, a half for about 45°, and 1 for the flattest.
double mobilityOfPowder(double repose)
{
    // Above 45° a grain sticks in a share of the places, which makes a pile's steps taller.
    if (repose > 45)
        return cosine(repose) / sine(repose) / 2;
    // Below 45°, a grain rolls on in a share of the columns. The table pairs mobilities, in 32nds,
    // with the slopes measured for them.
    constexpr std::array<std::pair<int, double>, 9> slopes{{{16, 44},
                                                            {17, 42},
                                                            {18, 40.6},
                                                            {19, 38.5},
                                                            {20, 36.2},
                                                            {21, 34.4},
                                                            {22, 31.7},
                                                            {29, 29.4},
                                                            {30, 27.6}}};
    return std::ranges::min(slopes, {},
                            [=](const auto &slope) { return std::abs(slope.second - repose); })
               .first
           / 32.0;
}

int mobilityOf(const Material &material)
{
    const auto bits = [](double share, int minimum) {
        const auto steps = static_cast<int>(std::lround(share * 256 / traits::mobilityUnit));
        return std::clamp<int>(steps * traits::mobilityUnit, minimum, traits::mobility);
    };
    switch (material.phase) {
    case Phase::Fixed:
        return (material.isPorous || material.blows ? traits::porous : 0)
               | (material.clones > 0 ? traits::remembers : 0)
               | (material.drains >= tuning::openDrain && !material.needsPower
                          && !material.takesOnly
                      ? traits::drains
                      : 0);
    case Phase::Powder:
        return bits(mobilityOfPowder(material.repose), 0);
    case Phase::Liquid:
        // The power compresses the range, because real viscosities differ so much that thick
        // liquids would not move at all.
        return bits(power(material.viscosity, -0.22), traits::mobilityUnit);
    case Phase::Gas:
        return bits(material.mobility, traits::mobilityUnit);
    }
    return 0;
}

int conductanceOf(const Material &material)
{
    if (material.conductivity == 0)
        return 0;
    // The scale from still air to copper is logarithmic, because real conductivities also span many
    // powers of ten.
    constexpr double air = 0.026;
    constexpr double copper = 400;
    constexpr int best = thermal::conductance >> thermal::conductanceShift;
    const double share = logarithm(material.conductivity / air) / logarithm(copper / air);
    int conductance = std::clamp(static_cast<int>(std::lround(1 + (best - 1) * share)), 1, best);
    // A cell must not overshoot its neighbours, even with one on either side.
    while (conductance * conductance * responseOf(material) > best * best)
        --conductance;
    return conductance;
}

bool worksUnprompted(const Material &material)
{
    return material.blows || material.grows || material.decays || material.clones > 0
           || material.drains > 0 || (material.electric && material.electric->isSource());
}

} // namespace

int responseOf(const Material &material)
{
    constexpr double waterCapacity = 4.2;
    constexpr double maximum = thermal::response + 1;
    return static_cast<int>(
        std::lround(std::clamp(waterCapacity / material.capacity, 1.0, maximum)));
}

MaterialLookup::MaterialLookup(const WorldSetup &setup)
{
    const MaterialTable &materials = *setup.materials;
    rankWeights(materials);
    deriveTraits(materials);
    for (std::size_t index = 0; index <= materials.materials().size(); ++index) {
        const auto id = static_cast<MaterialId>(index);
        const int conductance =
            index == 0 && setup.settings.airInsulates ? 0 : conductanceOf(materials[id]);
        m_entries[index].thermal = static_cast<std::uint8_t>(
            conductance << thermal::conductanceShift | (responseOf(materials[id]) - 1));
        m_entries[index].density = static_cast<float>(
            (materials[id].isAnchor() ? Material::mineralDensity : materials[id].density)
            / Material::waterDensity);
        m_entries[index].viscosity =
            std::min(static_cast<float>(tuning::viscosityScale
                                        * power(materials[id].viscosity, tuning::viscosityPower)),
                     tuning::maxViscosity);
        m_entries[index].isLastingGas =
            index > 0 && materials[id].phase == Phase::Gas && !materials[id].lifetime;
        m_entries[index].isSolution = materials[id].solution.has_value();
        deriveInertRange(setup, id);
    }
}

void MaterialLookup::rankWeights(const MaterialTable &materials)
{
    std::set<double> lightGases;
    std::set<double> heavyGases;
    std::set<double> liquids;
    for (const Material &material : materials.materials()) {
        if (material.phase == Phase::Liquid)
            liquids.insert(material.density);
        else if (material.phase == Phase::Gas)
            (material.density < Material::airDensity ? lightGases : heavyGases)
                .insert(material.density);
    }
    const auto weigh = [&](const Material &material) -> int {
        const auto within = [&](const std::set<double> &densities, int first, int end) {
            return first + rankOf(material.density, densities, end - first);
        };
        if (material.phase == Phase::Fixed)
            return weight::fixed;
        if (material.phase == Phase::Powder)
            return within(liquids, weight::powder, weight::powder + weight::liquidRanks);
        if (material.phase == Phase::Liquid)
            return within(liquids, weight::lightestLiquid,
                          weight::lightestLiquid + weight::liquidRanks);
        if (material.density < Material::airDensity)
            return within(lightGases, weight::lightestGas, weight::air);
        return within(heavyGases, weight::air + 1, weight::lightestLiquid);
    };
    m_entries[indexOf(MaterialId::Empty)].weight = weight::air;
    for (const MaterialId id : materials.ids())
        m_entries[indexOf(id)].weight = static_cast<std::uint8_t>(weigh(materials[id]));
}

void MaterialLookup::deriveTraits(const MaterialTable &materials)
{
    for (const MaterialId id : materials.ids()) {
        const Material &material = materials[id];
        std::uint8_t &own = m_entries[indexOf(id)].traits;
        own |= mobilityOf(material);
        if (material.ignites || !materials.reactionsOf(id).empty()
            || !materials.solutionsWith(id).empty())
            own |= traits::acts;
        for (const MaterialId other :
             material.solution ? materials.ids() : std::vector<MaterialId>()) {
            if (materials.isKindOf(other, material.solution->solvent))
                m_entries[indexOf(other)].traits |= traits::responds;
        }
        if (material.burns || material.solution)
            own |= traits::responds;
        if (!material.emits.empty())
            own |= traits::emits;
        for (const Reaction &reaction : materials.reactionsOf(id))
            m_entries[indexOf(reaction.between[1])].traits |= traits::responds;
    }
}

void MaterialLookup::deriveInertRange(const WorldSetup &setup, MaterialId id)
{
    const Material &material = (*setup.materials)[id];
    const Settings &settings = setup.settings;
    Warmth from = INT16_MIN;
    Warmth to = INT16_MAX;
    // A solution's thresholds lie anywhere between its own and its solvent's.
    for (const Material *each :
         {&material, &(*setup.materials)[material.solution ? material.solution->solvent : id]}) {
        if (each->whenCold)
            from = std::max(from, settings.warmthOf(each->whenCold->at));
        if (each->whenHot)
            to = std::min(to, settings.warmthOf(each->whenHot->at));
    }
    if (material.burns && material.burns->ignitesAt)
        to = std::min(to, settings.warmthOf(*material.burns->ignitesAt) - 1);
    // The search for candidates looks for partners among other materials only.
    if (worksUnprompted(material) || setup.materials->reacts(id, id))
        to = INT16_MIN;

    Entry &entry = m_entries[indexOf(id)];
    entry.inertFrom = static_cast<std::int16_t>(from);
    entry.inertTo = static_cast<std::int16_t>(to);
    if (entry.isSolution || !entry.isInertAt(0) || !entry.isInertAt(UINT8_MAX))
        entry.thermal |= thermal::watched;
}

} // namespace silt::cells
