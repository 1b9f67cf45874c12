#pragma once

#include "core/cells/engine/materials/material.h"

#include <bitset>
#include <memory>
#include <span>
#include <string_view>

namespace silt::cells {

/// An immutable table of a scene's materials and reactions.
class MaterialTable
{
public:
    static constexpr int maxMaterials = materialIdCount - 1;
    static constexpr std::string_view emptyId = "empty";

    /// `materials` get the ids 1, 2 and so on; `MaterialId::Empty` is always there. No material may
    /// be its own ancestor.
    MaterialTable(std::vector<Material> materials, std::vector<Reaction> reactions);

    const Material &operator[](MaterialId id) const { return m_materials[indexOf(id)]; }
    bool contains(MaterialId id) const { return indexOf(id) < m_materials.size(); }
    std::optional<MaterialId> find(std::string_view id) const;

    /// Returns every id except `Empty`.
    std::vector<MaterialId> ids() const;
    std::span<const Material> materials() const { return std::span(m_materials).subspan(1); }
    std::span<const Reaction> reactions() const { return m_reactions; }

    /// Whether every id of another table means the same material in this one.
    bool beginsWith(const MaterialTable &other) const;

    /// Whether `id` is `ancestor` itself, or inherits from it.
    bool isKindOf(MaterialId id, MaterialId ancestor) const;

    /// Returns the reactions, including inherited ones, whose first partner is `id`, which is never
    /// `Empty`. They are sorted by the second partner; for the same partner, the later definition
    /// comes first.
    std::span<const Reaction> reactionsOf(MaterialId id) const { return m_started[indexOf(id)]; }
    bool reacts(MaterialId first, MaterialId second) const
    {
        return m_partners[indexOf(first)][indexOf(second)];
    }
    std::span<const Reaction> reactionsBetween(MaterialId first, MaterialId second) const;

    /// Returns the solutions that a material is the solute of, and itself if it is one.
    std::span<const MaterialId> solutionsWith(MaterialId id) const
    {
        return m_solutions[indexOf(id)];
    }

    bool operator==(const MaterialTable &other) const
    {
        return m_materials == other.m_materials && m_reactions == other.m_reactions;
    }

private:
    void addToDescendants(const Reaction &reaction, std::span<const std::vector<MaterialId>> kinds);

    std::vector<Material> m_materials;
    std::vector<Reaction> m_reactions;
    std::vector<std::vector<Reaction>> m_started;
    std::vector<std::bitset<materialIdCount>> m_partners;
    std::vector<std::vector<MaterialId>> m_solutions;
};

using MaterialsPointer = std::shared_ptr<const MaterialTable>;

} // namespace silt::cells
