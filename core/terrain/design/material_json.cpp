#include "core/terrain/design/material_json.h"

#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/substance_ids.h"

namespace silt::terrain {
namespace {

constexpr std::array<Spelling<Texture>, 6> textureSpellings{{{Texture::Grains, "grains"},
                                                             {Texture::Pebbles, "pebbles"},
                                                             {Texture::Lumps, "lumps"},
                                                             {Texture::Slick, "slick"},
                                                             {Texture::Crystals, "crystals"},
                                                             {Texture::Bands, "bands"}}};

Material readMaterial(const JsonNode &node, const MaterialTable &known)
{
    const std::string id = readNewId(node["id"]).toStdString();
    const std::optional<MaterialId> base = known.find(id);
    Material material = base ? known[*base] : Material{.id = id, .name = id};
    if (const std::optional<JsonNode> name = node.find("name"))
        material.name = name->toString().toStdString();
    if (const std::optional<JsonNode> description = node.find("description"))
        material.description = description->toString().toStdString();
    if (const std::optional<JsonNode> list = base ? node.find("colours") : node["colours"]) {
        const std::vector<JsonNode> colours = list->items(1, 2);
        material.dark = colours.front().toColour();
        material.light = colours.back().toColour();
    }
    if (const std::optional<JsonNode> texture = node.find("texture"))
        material.texture = texture->toEnum(textureSpellings);
    if (const std::optional<JsonNode> repose = node.find("repose")) {
        material.repose.reset();
        if (!repose->isNull())
            material.repose = repose->toNumber(Material::minRepose, Material::maxRepose);
    }
    const auto read = [&](const char *key, double &value, double maximum) {
        if (const std::optional<JsonNode> number = node.find(key))
            value = number->toNumber(0, maximum);
    };
    read("compaction", material.compaction, 1);
    read("density", material.density, Material::maxDensity);
    read("cohesion", material.cohesion, Material::maxCohesion);
    read("washing", material.washing, 1);
    read("blowing", material.blowing, 1);
    return material;
}

MaterialsPointer readOver(const JsonNode &list, const MaterialTable &known)
{
    std::vector<Material> materials;
    const auto has = [&](const Material &material) {
        return std::ranges::count(materials, material.id, &Material::id) > 0;
    };
    for (const JsonNode &node : list.items(0, maxMaterials)) {
        const Material material = readMaterial(node, known);
        if (has(material))
            node.fail(Tr::tr("“%1” is defined twice").arg(QString::fromStdString(material.id)));
        materials.push_back(material);
    }
    for (const Material &material : known.all()) {
        if (!has(material) && std::ssize(materials) < maxMaterials)
            materials.push_back(material);
    }
    return std::make_shared<MaterialTable>(std::move(materials));
}

} // namespace

MaterialsPointer builtInMaterials()
{
    static const MaterialsPointer materials = readOver(
        JsonNode::parse(readFile(":/materials/terrain.json"))["materials"], MaterialTable({}));
    return materials;
}

MaterialsPointer readMaterials(const JsonNode &list)
{
    return readOver(list, *builtInMaterials());
}

MaterialsPointer readEarlierMaterials(const JsonNode &list, const MaterialTable &latest)
{
    std::vector<Material> materials = latest.all();
    for (const JsonNode &node : list.items(0, maxMaterials))
        materials[static_cast<std::size_t>(readMaterialId(node["id"], latest))] =
            readMaterial(node, latest);
    return std::make_shared<MaterialTable>(std::move(materials));
}

Json writeMaterials(const MaterialTable &materials)
{
    return Json::listOf(materials.all(), [](const Material &material) {
        return Json::object(
            {{"id", material.id},
             {"name", material.name},
             {"description", material.description},
             {"colours", Json::list({toText(material.dark), toText(material.light)})},
             {"texture", spell(textureSpellings, material.texture)},
             {"repose", material.repose ? Json(*material.repose) : Json::null()},
             {"compaction", material.compaction},
             {"density", material.density},
             {"cohesion", material.cohesion},
             {"washing", material.washing},
             {"blowing", material.blowing}});
    });
}

QStringList idsOf(const MaterialTable &materials)
{
    QStringList ids;
    for (const Material &material : materials.all())
        ids.append(QString::fromStdString(material.id));
    return ids;
}

MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials)
{
    return static_cast<MaterialId>(readKnownId(node, idsOf(materials)));
}

} // namespace silt::terrain
