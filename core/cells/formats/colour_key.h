#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

#include <unordered_map>

namespace silt::cells {

/// Exact colours that stand for materials. Several may stand for the same one.
class ColourKey
{
public:
    /// Reads an object such as `{"#c2b280": "sand"}`.
    static ColourKey read(const JsonNode &object, const MaterialTable &materials);
    /// Returns a key with a colour for every material, and for explicit air.
    static ColourKey standard(const MaterialTable &materials);

    Json toJson(const MaterialTable &materials) const;
    /// The entries are in the order in which they were added.
    std::span<const std::pair<Rgb, MaterialId>> entries() const { return m_entries; }

    std::optional<MaterialId> materialOf(Rgb colour) const;
    /// Returns the first colour that stands for the material, if there is one.
    std::optional<Rgb> colourOf(MaterialId material) const
    {
        return m_firstColours[indexOf(material)];
    }

    /// Gives a material the colour `wanted` or, if that is taken, one close to it. Returns the
    /// colour given.
    Rgb add(MaterialId material, Rgb wanted);

private:
    std::vector<std::pair<Rgb, MaterialId>> m_entries;
    std::unordered_map<std::uint32_t, MaterialId> m_materials;
    std::array<std::optional<Rgb>, materialIdCount> m_firstColours;
};

} // namespace silt::cells
