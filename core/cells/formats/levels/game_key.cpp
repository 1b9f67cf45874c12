#include "core/cells/formats/levels/game_key.h"

#include "core/cells/design/material_library.h"
#include "core/formats/xml.h"
#include "core/io/error.h"

#include <QSet>

namespace silt::cells {
namespace {

using MaterialNodes = std::map<QString, XmlNode>;

/// Reads a hexadecimal ARGB colour. The game uses the colour alone, whatever its alpha.
std::optional<Rgb> colourOf(const XmlNode &node, const char *attribute)
{
    bool isHex = false;
    const std::uint32_t argb = node[attribute].trimmed().remove('#').toUInt(&isHex, 16);
    return isHex ? std::optional(Rgb::unpack(argb)) : std::nullopt;
}

Phase phaseOf(const XmlNode &own, const MaterialNodes &all)
{
    constexpr std::size_t maxLineLength = 64;
    std::vector line{own};
    for (auto parent = all.find(own["_parent"]); parent != all.end() && line.size() < maxLineLength;
         parent = all.find(line.back()["_parent"]))
        line.push_back(parent->second);
    const auto inherited = [&](const char *attribute) {
        const auto found =
            std::ranges::find_if(line, [&](const XmlNode &node) { return node.has(attribute); });
        return found != line.end() ? (*found)[attribute] : QString();
    };

    const QString type = inherited("cell_type");
    if (type == "gas" || type == "fire")
        return Phase::Gas;
    if (type == "solid" || inherited("liquid_static") == "1")
        return Phase::Fixed;
    if (const QString isSand = inherited("liquid_sand"); !isSand.isEmpty())
        return isSand == "1" ? Phase::Powder : Phase::Liquid;
    // A mod's file may lack the parent, and then only its name is there to go by.
    if (const QString parent = line.back()["_parent"]; !parent.isEmpty()) {
        const std::optional<MaterialId> namesake = builtInMaterials()->find(parent.toStdString());
        return namesake ? (*builtInMaterials())[*namesake].phase : Phase::Fixed;
    }
    return Phase::Liquid;
}

ForeignMaterial materialOf(const XmlNode &node, Rgb key, const MaterialNodes &all)
{
    const std::optional<XmlNode> graphics = node.child("Graphics");
    // A name that begins with $ is a key into the game's translations.
    const QString shown = node["ui_name"].startsWith('$') ? QString() : node["ui_name"];
    ForeignMaterial material{
        idFrom(node["name"]), shown.isEmpty() ? node["name"] : shown, phaseOf(node, all),
        (graphics ? colourOf(*graphics, "color") : std::nullopt).value_or(key)};
    const std::optional<MaterialId> namesake = builtInMaterials()->find(material.id.toStdString());
    if (namesake
        && (*namesake == MaterialId::Empty
            || (*builtInMaterials())[*namesake].phase != material.phase))
        material.id += "-game";
    return material;
}

} // namespace

GameKey GameKey::read(const QByteArray &bytes)
{
    constexpr std::size_t maxMaterials = 16384;
    std::vector<XmlNode> nodes = XmlNode::parse(bytes).children();
    std::erase_if(nodes, [](const XmlNode &node) { return !node.name().startsWith(u"CellData"); });
    if (nodes.empty() || nodes.size() > maxMaterials)
        throw Error(Tr::tr("a game's key has from 1 to %1 <CellData> elements").arg(maxMaterials));
    MaterialNodes all;
    for (const XmlNode &node : nodes) {
        if (!node["name"].isEmpty())
            all.insert_or_assign(node["name"], node);
    }

    GameKey key{.entries = {{nothing, {"empty"}}}};
    std::map<std::uint32_t, QString> owners{{air.packed(), "air"}, {nothing.packed(), "air"}};
    QSet<QString> ids;
    for (const XmlNode &node : nodes) {
        if (!node.has("wang_color"))
            continue;
        const std::optional<Rgb> colour = colourOf(node, "wang_color");
        if (!colour)
            node.fail(Tr::tr("“wang_color” has to be a colour such as ff8e905d"));
        const auto [owner, isNew] = owners.try_emplace(colour->packed(), node["name"]);
        if (!isNew && owner->second != node["name"])
            key.warnings.append(Tr::tr("%1 and %2 share the key %3, which stands for the first.")
                                    .arg(owner->second, node["name"], toText(*colour)));
        if (!isNew)
            continue;
        ForeignMaterial material = materialOf(node, *colour, all);
        if (ids.contains(material.id))
            material.id += '-' + toText(*colour).mid(1);
        ids.insert(material.id);
        key.entries.push_back({*colour, std::move(material)});
    }
    return key;
}

} // namespace silt::cells
