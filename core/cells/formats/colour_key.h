#pragma once

#include "core/cells/engine/material_table.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

#include <unordered_map>

namespace silt::cells {

/// Exact colours that stand for materials. Several may stand for the same one.
class ColourKey
{
public:
    /// From `{"#c2b280": "sand"}`.
    static ColourKey read(const JsonNode &object, const MaterialTable &materials);
    /// A colour for every material, and for explicit air.
    static ColourKey standard(const MaterialTable &materials);

    Json toJson(const MaterialTable &materials) const;
    /// In the order in which they were added.
    std::span<const std::pair<Rgb, MaterialId>> entries() const { return m_entries; }

    std::optional<MaterialId> materialOf(Rgb colour) const;
    /// The first that stands for it.
    std::optional<Rgb> colourOf(MaterialId material) const
    {
        return m_firstColours[indexOf(material)];
    }

    /// Gives a material `wanted` or, if that is taken, a colour close to it. Returns which.
    Rgb add(MaterialId material, Rgb wanted);

private:
    std::vector<std::pair<Rgb, MaterialId>> m_entries;
    std::unordered_map<std::uint32_t, MaterialId> m_materials;
    std::array<std::optional<Rgb>, materialIdCount> m_firstColours;
};

} // namespace silt::cells
