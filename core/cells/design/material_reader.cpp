#include "core/cells/design/material_edits.h"
#include "core/cells/design/property_reader.h"

namespace silt::cells {

Material readMaterial(const JsonNode &node, Material material, const MaterialIds &ids)
{
    const Phase phaseBefore = material.phase;
    if (const std::optional<JsonNode> name = node.find("name"))
        material.name = name->toString().toStdString();
    PropertyReader(ids).readAll(node, material, !material.colours.empty());
    if (material.phase != phaseBefore && !node.find("density")) {
        if (material.isFluid())
            node.fail(Tr::tr("“%1” is missing").arg("density"));
        material.density = 0;
    }
    material = normalised(std::move(material));
    if (const std::optional<QString> fault = faultOf(material))
        node.fail(*fault);
    return material;
}

Reaction readReaction(const JsonNode &node, const MaterialIds &ids)
{
    const auto pair = [&](const JsonNode &list) {
        const std::vector<JsonNode> items = list.items(2, 2);
        return std::array{ids.read(items[0]), ids.read(items[1])};
    };
    Reaction result{pair(node["between"]), pair(node["gives"])};
    if (result.between == std::array{MaterialId::Empty, MaterialId::Empty})
        node["between"].fail(Tr::tr("at least one of the two must not be empty"));
    PropertyReader(ids).readAll(node, result);
    if (result.to < result.from)
        node["below"].fail(Tr::tr("a reaction's lowest temperature cannot be above its highest"));
    return result;
}

} // namespace silt::cells
