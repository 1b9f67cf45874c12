#include "core/cells/formats/colour_key.h"

#include "core/cells/design/material_library.h"
#include "core/io/error.h"

namespace silt::cells {

ColourKey ColourKey::read(const JsonNode &object, const MaterialTable &materials)
{
    ColourKey key;
    for (const auto &[text, node] : object.members()) {
        if (QStringList{"materials", "reactions", "extends"}.contains(text, Qt::CaseInsensitive))
            continue; // `KeyFile` reads these keys
        const std::optional<Rgb> colour = colourFromText(text);
        if (!colour)
            object.fail(Tr::tr("“%1” is not a colour such as \"#c2b280\"").arg(text));
        if (key.materialOf(*colour))
            object.fail(Tr::tr("the colour %1 appears twice").arg(toText(*colour)));
        key.add(readMaterialId(node, materials), *colour);
    }
    return key;
}

ColourKey ColourKey::standard(const MaterialTable &materials)
{
    ColourKey key;
    key.add(MaterialId::Empty, Rgb{});
    for (const MaterialId id : materials.ids())
        key.add(id, materials[id].colours.front());
    return key;
}

Json ColourKey::toJson(const MaterialTable &materials) const
{
    Json json = Json::object();
    for (const auto &[colour, material] : m_entries)
        json.add(toText(colour), materials[material].id);
    return json;
}

std::optional<MaterialId> ColourKey::materialOf(Rgb colour) const
{
    const auto found = m_materials.find(colour.packed());
    return found == m_materials.end() ? std::nullopt : std::optional(found->second);
}

Rgb ColourKey::add(MaterialId material, Rgb wanted)
{
    Rgb colour = wanted;
    for (std::uint32_t change = 1; materialOf(colour); ++change)
        colour = Rgb::unpack(wanted.packed() ^ change);
    m_entries.emplace_back(colour, material);
    m_materials[colour.packed()] = material;
    if (!colourOf(material))
        m_firstColours[indexOf(material)] = colour;
    return colour;
}

} // namespace silt::cells
