#include "core/cells/design/property_writer.h"

namespace silt::cells {

Json writeMaterial(const Material &material, const MaterialTable &table, Inherited inherited)
{
    const PropertyWriter writer(table);
    Json json = Json::object({{"id", material.id}, {"name", material.name}});
    if (material.parent)
        json.add("inherits", writer.of(*material.parent));
    const bool usesParent = material.parent && inherited == Inherited::Omitted;
    const Material assumed = usesParent ? table[*material.parent] : Material();
    writer.addAll(json, material, assumed, !usesParent || material.phase != assumed.phase);
    return json;
}

Json writeReaction(const Reaction &reaction, const MaterialTable &table)
{
    const PropertyWriter writer(table);
    const auto pair = [&](const std::array<MaterialId, 2> &ids) {
        return Json::list({writer.of(ids[0]), writer.of(ids[1])});
    };
    Json json =
        Json::object({{"between", pair(reaction.between)}, {"gives", pair(reaction.gives)}});
    writer.addAll(json, reaction);
    return json;
}

} // namespace silt::cells
