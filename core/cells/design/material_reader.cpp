#include "core/cells/design/material_json.h"
#include "core/cells/engine/flyer.h"
#include "core/cells/engine/timer.h"
#include "core/scene/error.h"
#include "core/scene/files.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

constexpr std::size_t mostEmissions = 8;
constexpr std::size_t mostReactions = 4096;
constexpr int largestBurst = 32;

MaterialId readId(const JsonNode &node, const QStringList &ids)
{
    const qsizetype index = ids.indexOf(node.toString().trimmed().toLower());
    if (index < 0)
        node.fail(Tr::tr("there is no material “%1”; there are: %2")
                      .arg(node.toString(), ids.join(", ")));
    return static_cast<MaterialId>(index);
}

QStringList idsOf(std::span<const Material> materials)
{
    QStringList ids{
        QString::fromUtf8(MaterialTable::emptyId.data(), MaterialTable::emptyId.size())};
    for (const Material &material : materials)
        ids.append(QString::fromStdString(material.id));
    return ids;
}

double readShare(const JsonNode &owner, const char *key, double fallback)
{
    const std::optional<JsonNode> node = owner.find(key);
    return node ? node->toNumber(0, 1) : fallback;
}

bool readFlag(const JsonNode &owner, const char *key)
{
    const std::optional<JsonNode> node = owner.find(key);
    return node && node->toBool();
}

std::string readText(const JsonNode &owner, const char *key, const std::string &fallback)
{
    const std::optional<JsonNode> node = owner.find(key);
    return node ? node->toString().toStdString() : fallback;
}

std::vector<Rgb> readColours(const JsonNode &node)
{
    std::vector<Rgb> colours;
    for (const JsonNode &item : node.items(1, marks::shadeCount))
        colours.push_back(item.toColour());
    return colours;
}

Duration readDuration(const JsonNode &node)
{
    const std::vector<JsonNode> ends = node.items(2, 2);
    const int shortest = ends[0].toInt(1, timer::longestTicks);
    return {shortest, ends[1].toInt(shortest, timer::longestTicks)};
}

/// Reads definitions, which may refer to any of the given ids.
class DefinitionReader
{
public:
    explicit DefinitionReader(QStringList ids)
        : m_ids(std::move(ids))
    {
    }

    Material material(const JsonNode &node) const
    {
        Material result;
        result.id = node["id"].toString().toStdString();
        result.name = readText(node, "name", result.id);
        result.category = readText(node, "category", "Other");
        result.description = readText(node, "description", {});
        result.colours = readColours(node["colours"]);
        if (const std::optional<JsonNode> texture = node.find("texture"))
            result.texture = texture->toEnum(textureSpellings);
        result.opacity = readShare(node, "opacity", result.opacity);
        result.glow = readShare(node, "glow", result.glow);
        readMovement(node, result);
        result.ignites = readFlag(node, "ignites");
        result.quenches = readFlag(node, "quenches");
        if (const std::optional<JsonNode> lifetime = node.find("lifetime"))
            result.lifetime = {readDuration((*lifetime)["ticks"]), remains(*lifetime)};
        if (const std::optional<JsonNode> burns = node.find("burns"))
            result.burns = combustion(*burns);
        result.emits = emissions(node);
        return result;
    }

    Reaction reaction(const JsonNode &node) const
    {
        const auto pair = [this](const JsonNode &list) {
            const std::vector<JsonNode> items = list.items(2, 2);
            return std::array{readId(items[0], m_ids), readId(items[1], m_ids)};
        };
        const Reaction result{pair(node["between"]), pair(node["gives"]),
                              readShare(node, "chance", 1)};
        if (result.between == std::array{MaterialId::Empty, MaterialId::Empty})
            node["between"].fail(Tr::tr("at least one of the two must not be empty"));
        return result;
    }

private:
    /// Asks only for what the phase uses, so that anything else is reported.
    static void readMovement(const JsonNode &node, Material &material)
    {
        material.phase = node["phase"].toEnum(phaseSpellings);
        if (material.phase == Phase::Liquid || material.phase == Phase::Gas) {
            material.density = node["density"].toNumber(0.001, 100'000);
            material.mobility = readShare(node, "mobility", material.mobility);
        } else if (material.phase == Phase::Powder) {
            if (const std::optional<JsonNode> repose = node.find("repose"))
                material.repose =
                    repose->toNumber(Material::flattestRepose, Material::steepestRepose);
        }
    }

    Remains remains(const JsonNode &owner) const
    {
        const std::optional<JsonNode> node = owner.find("leaves");
        if (!node)
            return {};
        return {readId((*node)["material"], m_ids), readShare(*node, "chance", 1)};
    }

    std::vector<Emission> emissions(const JsonNode &owner) const
    {
        std::vector<Emission> result;
        const std::optional<JsonNode> list = owner.find("emits");
        for (const JsonNode &node :
             list ? list->items(0, mostEmissions) : std::vector<JsonNode>()) {
            const std::optional<JsonNode> speed = node.find("speed");
            result.push_back({readId(node["material"], m_ids), readShare(node, "chance", 1),
                              speed ? speed->toNumber(0, Flyer::topSpeed) : 0});
        }
        return result;
    }

    Combustion combustion(const JsonNode &node) const
    {
        Combustion result{node["flammability"].toNumber(0, 1),
                          readDuration(node["ticks"]),
                          readColours(node["colours"]),
                          emissions(node),
                          remains(node),
                          {}};
        if (const std::optional<JsonNode> burst = node.find("burst")) {
            result.burst = {readId((*burst)["material"], m_ids),
                            (*burst)["count"].toInt(1, largestBurst),
                            (*burst)["speed"].toNumber(0, Flyer::topSpeed)};
        }
        return result;
    }

    QStringList m_ids;
};

/// The ids of `base` and then those that the definitions add.
QStringList collectIds(std::span<const Material> base, const std::vector<JsonNode> &definitions)
{
    static const QRegularExpression pattern("\\A[a-z][a-z0-9_-]{0,63}\\z");
    QStringList ids = idsOf(base);
    QStringList taken{ids.first()};
    for (const JsonNode &definition : definitions) {
        const JsonNode node = definition["id"];
        const QString id = node.toString();
        if (!pattern.match(id).hasMatch())
            node.fail(
                Tr::tr("an id is a lower-case letter and up to 63 more letters, digits, - or _"));
        if (taken.contains(id))
            node.fail(Tr::tr("the id “%1” is already taken").arg(id));
        taken.append(id);
        if (!ids.contains(id))
            ids.append(id);
        if (ids.size() > materialIdCount)
            node.fail(
                Tr::tr("a scene holds at most %1 materials").arg(MaterialTable::mostMaterials));
    }
    return ids;
}

std::shared_ptr<const MaterialTable> readOnTopOf(const MaterialTable &base, const JsonNode &owner)
{
    const auto listed = [&](const char *key, std::size_t most) {
        const std::optional<JsonNode> list = owner.find(key);
        return list ? list->items(0, most) : std::vector<JsonNode>();
    };
    const std::vector<JsonNode> definitions = listed("materials", MaterialTable::mostMaterials);
    const QStringList ids = collectIds(base.materials(), definitions);
    const DefinitionReader reader(ids);

    std::vector<Material> materials(base.materials().begin(), base.materials().end());
    materials.resize(ids.size() - 1);
    for (const JsonNode &definition : definitions)
        materials[indexOf(readId(definition["id"], ids)) - 1] = reader.material(definition);
    std::vector<Reaction> reactions(base.reactions().begin(), base.reactions().end());
    for (const JsonNode &definition : listed("reactions", mostReactions - reactions.size()))
        reactions.push_back(reader.reaction(definition));
    return std::make_shared<MaterialTable>(std::move(materials), std::move(reactions));
}

} // namespace

std::shared_ptr<const MaterialTable> builtInMaterials()
{
    static const std::shared_ptr<const MaterialTable> table = [] {
        const JsonNode root = JsonNode::parse(readFile(":/materials/cells.json"));
        auto materials = readOnTopOf(MaterialTable({}, {}), root);
        root.rejectUnknownKeys();
        return materials;
    }();
    return table;
}

std::shared_ptr<const MaterialTable> readMaterials(const JsonNode &owner)
{
    constexpr std::array<Spelling<bool>, 2> bases{{{true, "built-in"}, {false, "nothing"}}};
    const std::optional<JsonNode> extends = owner.find("extends");
    const bool extendsBuiltIn = extends ? extends->toEnum(bases) : !owner.find("materials");
    return readOnTopOf(extendsBuiltIn ? *builtInMaterials() : MaterialTable({}, {}), owner);
}

MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials)
{
    const std::optional<MaterialId> exact = materials.find(node.toString().toStdString());
    return exact ? *exact : readId(node, idsOf(materials.materials()));
}

} // namespace silt::cells
