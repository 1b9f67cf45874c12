#include "core/cells/engine/materials/material_table.h"

#include <ranges>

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
    empty.conductivity = 0.026;
    empty.capacity = Material::maxCapacity;
    return empty;
}

MaterialId secondOf(const Reaction &reaction)
{
    return reaction.between[1];
}

/// Returns a plain change between a liquid and its vapour, from a material of the given phase.
const StateChange *vapourChangeOf(const MaterialTable &table, MaterialId id, Phase phase)
{
    const Material &material = table[id];
    const std::optional<StateChange> &change =
        phase == Phase::Gas ? material.whenCold : material.whenHot;
    return material.phase == phase && change && !material.solution
                   && change->into != MaterialId::Empty && change->releases == MaterialId::Empty
                   && table[change->into].isFluid() && table[change->into].phase != phase
               ? &*change
               : nullptr;
}

/// A vapour gives its heat to any liquid that boils below its dew point. Conduction is too slow for
/// that in the time that a bubble takes to rise, so a still would give off water first.
std::vector<Reaction> exchangesOfVapourIn(const MaterialTable &table)
{
    std::vector<Reaction> exchanges;
    for (const MaterialId vapour : table.ids()) {
        const StateChange *condensing = vapourChangeOf(table, vapour, Phase::Gas);
        for (const MaterialId liquid : condensing ? table.ids() : std::vector<MaterialId>()) {
            if (const StateChange *boiling = vapourChangeOf(table, liquid, Phase::Liquid);
                boiling && boiling->at < condensing->at && !table.reacts(vapour, liquid)
                && !table.reacts(liquid, vapour))
                exchanges.push_back({{vapour, liquid}, {condensing->into, boiling->into}});
        }
    }
    return exchanges;
}

} // namespace

MaterialTable::MaterialTable(std::vector<Material> materials, std::vector<Reaction> reactions)
    : m_materials(std::move(materials))
    , m_reactions(std::move(reactions))
    , m_started(m_materials.size() + 1)
    , m_partners(m_started.size())
    , m_solutions(m_started.size())
{
    m_materials.insert(m_materials.begin(), emptyMaterial());
    std::vector<std::vector<MaterialId>> kinds(m_materials.size());
    kinds[indexOf(MaterialId::Empty)] = {MaterialId::Empty};
    for (const MaterialId id : ids()) {
        for (std::optional ancestor = id; ancestor; ancestor = (*this)[*ancestor].parent)
            kinds[indexOf(*ancestor)].push_back(id);
    }
    for (const MaterialId id : ids()) {
        if (const std::optional<Solution> &solution = (*this)[id].solution) {
            m_solutions[indexOf(id)].push_back(id);
            for (const MaterialId solute : kinds[indexOf(solution->solute)]) {
                if (solute != id)
                    m_solutions[indexOf(solute)].push_back(id);
            }
        }
    }
    for (Reaction reaction : m_reactions | std::views::reverse) {
        if (reaction.between[0] == MaterialId::Empty) {
            std::ranges::reverse(reaction.between);
            std::ranges::reverse(reaction.gives);
        }
        addToDescendants(reaction, kinds);
    }
    for (const Reaction &exchange : exchangesOfVapourIn(*this)) {
        m_partners[indexOf(exchange.between[0])].set(indexOf(exchange.between[1]));
        m_started[indexOf(exchange.between[0])].push_back(exchange);
    }
    for (std::vector<Reaction> &started : m_started)
        std::ranges::stable_sort(started, {}, secondOf);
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

bool MaterialTable::beginsWith(const MaterialTable &other) const
{
    return std::ranges::mismatch(other.m_materials, m_materials, {}, &Material::id, &Material::id)
               .in1
           == other.m_materials.end();
}

bool MaterialTable::isKindOf(MaterialId id, MaterialId ancestor) const
{
    const std::optional<MaterialId> parent = (*this)[id].parent;
    return id == ancestor || (parent && isKindOf(*parent, ancestor));
}

std::span<const Reaction> MaterialTable::reactionsBetween(MaterialId first, MaterialId second) const
{
    const auto found = std::ranges::equal_range(reactionsOf(first), second, {}, secondOf);
    return {found.begin(), found.end()};
}

void MaterialTable::addToDescendants(const Reaction &reaction,
                                     std::span<const std::vector<MaterialId>> kinds)
{
    // Bounds the memory that a file with long lines of inheritance can ask for.
    constexpr std::size_t maxPerMaterial = Reaction::maxPerScene;
    for (const MaterialId first : kinds[indexOf(reaction.between[0])]) {
        std::vector<Reaction> &started = m_started[indexOf(first)];
        for (const MaterialId second : kinds[indexOf(reaction.between[1])]) {
            if (started.size() == maxPerMaterial)
                break;
            m_partners[indexOf(first)].set(indexOf(second));
            Reaction &inherited = started.emplace_back(reaction);
            inherited.between = {first, second};
            // A partner that comes out unchanged stays what it was, rather than its ancestor.
            for (const int side : {0, 1}) {
                if (reaction.gives[side] == reaction.between[side])
                    inherited.gives[side] = inherited.between[side];
            }
        }
    }
}

} // namespace silt::cells
