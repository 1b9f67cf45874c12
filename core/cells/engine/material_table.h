#pragma once

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/cells/engine/material.h"

#include <span>
#include <string_view>

namespace silt::cells {

/// A scene's materials and reactions, with what the engine derives from them. Immutable.
class MaterialTable
{
public:
    static constexpr int mostMaterials = materialIdCount - 1;
    static constexpr std::string_view emptyId = "empty";

    /// `materials` get the ids 1, 2 and so on; `MaterialId::Empty` is always there.
    MaterialTable(std::vector<Material> materials, std::vector<Reaction> reactions);

    const Material &operator[](MaterialId id) const { return m_materials[indexOf(id)]; }
    bool contains(MaterialId id) const { return indexOf(id) < m_materials.size(); }
    std::optional<MaterialId> find(std::string_view id) const;

    /// Every id but `Empty`.
    std::vector<MaterialId> ids() const;
    std::span<const Material> materials() const { return std::span(m_materials).subspan(1); }
    std::span<const Reaction> reactions() const { return m_reactions; }

    /// The reactions whose first partner is `id`, which is never `Empty`.
    std::span<const Reaction> reactionsOf(MaterialId id) const { return m_started[indexOf(id)]; }

    std::uint8_t weightOf(MaterialId id) const { return m_weights[indexOf(id)]; }
    std::uint8_t traitsOf(MaterialId id) const { return m_traits[indexOf(id)]; }

    /// A new cell, with its shade, heading and time to live.
    Cell makeCell(MaterialId id, Point place, Dice dice) const;

private:
    void rankWeights();
    void deriveTraits();

    std::vector<Material> m_materials;
    std::vector<Reaction> m_reactions;
    std::vector<std::vector<Reaction>> m_started;
    std::array<std::uint8_t, materialIdCount> m_weights{};
    std::array<std::uint8_t, materialIdCount> m_traits{};
};

/// The value of a timer that runs for a time drawn from `duration`.
std::uint8_t drawTimer(Duration duration, Dice &dice);

} // namespace silt::cells
