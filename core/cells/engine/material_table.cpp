#include "core/cells/engine/material_table.h"

#include "core/cells/engine/texture.h"
#include "core/cells/engine/timer.h"

#include <cmath>
#include <numbers>
#include <set>

namespace silt::cells {
namespace {

Material emptyMaterial()
{
    Material empty;
    empty.id = MaterialTable::emptyId;
    empty.colours = {Rgb{}};
    empty.opacity = 0;
    empty.phase = Phase::Gas;
    empty.density = Material::airDensity;
    return empty;
}

/// The place of `density` among `densities`, squeezed into `room` values where there are more.
int rankOf(double density, const std::set<double> &densities, int room)
{
    const auto rank = static_cast<int>(std::distance(densities.begin(), densities.find(density)));
    return rank * room / std::max(room, static_cast<int>(densities.size()));
}

double mobilityOf(const Material &material)
{
    switch (material.phase) {
    case Phase::Fixed:
        return 0;
    case Phase::Powder:
        // A grain rolls on in this share of the columns, which widens a pile's steps by as much.
        return 1 / std::tan(material.repose * std::numbers::pi / 180) - 1;
    case Phase::Liquid:
    case Phase::Gas:
        return std::max(material.mobility, traits::mobilityUnit / 256.0);
    }
    return 0;
}

} // namespace

MaterialTable::MaterialTable(std::vector<Material> materials, std::vector<Reaction> reactions)
    : m_materials(std::move(materials))
    , m_reactions(std::move(reactions))
    , m_started(m_materials.size() + 1)
{
    m_materials.insert(m_materials.begin(), emptyMaterial());
    for (Reaction reaction : m_reactions) {
        if (reaction.between[0] == MaterialId::Empty) {
            std::ranges::reverse(reaction.between);
            std::ranges::reverse(reaction.gives);
        }
        m_started[indexOf(reaction.between[0])].push_back(reaction);
    }
    rankWeights();
    deriveTraits();
}

std::optional<MaterialId> MaterialTable::find(std::string_view id) const
{
    const auto found = std::ranges::find(m_materials, id, &Material::id);
    if (found == m_materials.end())
        return std::nullopt;
    return static_cast<MaterialId>(found - m_materials.begin());
}

std::vector<MaterialId> MaterialTable::ids() const
{
    std::vector<MaterialId> ids;
    for (std::size_t index = 1; index < m_materials.size(); ++index)
        ids.push_back(static_cast<MaterialId>(index));
    return ids;
}

Cell MaterialTable::makeCell(MaterialId id, Point place, Dice dice) const
{
    if (id == MaterialId::Empty)
        return {};
    const Material &material = (*this)[id];
    Dice own = dice.at(place.x, place.y);
    const std::uint64_t bits = own.bits();
    Cell cell{.material = id, .marks = shadeAt(material.texture, place, bits >> 8)};
    // It counts as falling until it finds support, or a block in mid-air would slump as if it
    // stood.
    if (material.phase == Phase::Powder || material.phase == Phase::Liquid)
        cell.motion = static_cast<std::uint8_t>(motion::speedUnit | (bits & motion::headsRight)
                                                | motion::stamina);
    if (material.lifetime)
        cell.timer = drawTimer(material.lifetime->ticks, own);
    return cell;
}

void MaterialTable::rankWeights()
{
    std::set<double> lightGases;
    std::set<double> heavyGases;
    std::set<double> liquids;
    for (const Material &material : materials()) {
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
            return weight::powder;
        if (material.phase == Phase::Liquid)
            return within(liquids, weight::lightestLiquid, weight::powder);
        if (material.density < Material::airDensity)
            return within(lightGases, weight::lightestGas, weight::air);
        return within(heavyGases, weight::air + 1, weight::lightestLiquid);
    };
    m_weights[indexOf(MaterialId::Empty)] = weight::air;
    for (const MaterialId id : ids())
        m_weights[indexOf(id)] = static_cast<std::uint8_t>(weigh((*this)[id]));
}

void MaterialTable::deriveTraits()
{
    for (const MaterialId id : ids()) {
        const Material &material = (*this)[id];
        const long steps = std::lround(mobilityOf(material) * 256 / traits::mobilityUnit);
        std::uint8_t &own = m_traits[indexOf(id)];
        own |= std::clamp<long>(steps * traits::mobilityUnit, 0, traits::mobility);
        if (material.ignites || !reactionsOf(id).empty())
            own |= traits::acts;
        if (material.burns)
            own |= traits::responds;
        if (!material.emits.empty())
            own |= traits::emits;
        for (const Reaction &reaction : reactionsOf(id))
            m_traits[indexOf(reaction.between[1])] |= traits::responds;
    }
}

std::uint8_t drawTimer(Duration duration, Dice &dice)
{
    // One more, because a timer has expired when it reaches one.
    return timer::fromTicks(dice.between(duration.shortest, duration.longest) + 1);
}

} // namespace silt::cells
