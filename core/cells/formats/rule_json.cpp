#include "core/cells/formats/rule_json.h"

#include "core/io/tr.h"

namespace silt::cells {
namespace {

constexpr std::array<Spelling<LayerRule::Side>, 5> ruleSideSpellings{
    {{LayerRule::Side::Sky, "sky"},
     {LayerRule::Side::Top, "top"},
     {LayerRule::Side::Underside, "underside"},
     {LayerRule::Side::Walls, "walls"},
     {LayerRule::Side::Any, "any"}}};

constexpr std::array<Spelling<LayerRule::Shape>, 4> ruleShapeSpellings{
    {{LayerRule::Shape::Coat, "coat"},
     {LayerRule::Shape::Crust, "crust"},
     {LayerRule::Shape::Blades, "blades"},
     {LayerRule::Shape::Spikes, "spikes"}}};

LayerRule readLayerRule(const JsonNode &node, const MaterialTable &materials)
{
    const auto materialAt = [&](const char *key) -> std::optional<MaterialId> {
        const std::optional<JsonNode> name = node.find(key);
        if (!name)
            return std::nullopt;
        const std::optional<MaterialId> id = materials.find(name->toString().toStdString());
        if (id.value_or(MaterialId::Empty) == MaterialId::Empty)
            name->fail(
                Tr::tr("the scene has no material “%1” for a rule to use").arg(name->toString()));
        return id;
    };
    LayerRule rule{
        .ground = materialAt("on"), .near = materialAt("near"), .material = materialAt("material")};
    if (const std::optional<JsonNode> side = node.find("side"))
        rule.side = side->toEnum(ruleSideSpellings);
    if (const std::optional<JsonNode> reach = node.find("within"))
        rule.reach = reach->toInt(1, LayerRule::maxReach);
    if (const std::optional<JsonNode> shape = node.find("shape"))
        rule.shape = shape->toEnum(ruleShapeSpellings);
    if (const std::optional<JsonNode> depth = node.find("depth"))
        rule.depth = depth->toInt(1, LayerRule::maxDepth);
    if (const std::optional<JsonNode> chance = node.find("chance"))
        rule.chance = chance->toNumber(0, 1);
    if (const std::optional<JsonNode> colour = node.find("colour"))
        rule.colour = colour->toColour();
    if (const std::optional<JsonNode> seed = node.find("seed"))
        rule.seed = seed->toInt(0, LayerRule::maxSeed);
    return rule;
}

Json writeLayerRule(const LayerRule &rule, const MaterialTable &materials)
{
    Json json = Json::object();
    const auto addMaterial = [&](const char *key, std::optional<MaterialId> id) {
        if (id)
            json.add(key, materials[*id].id);
    };
    addMaterial("on", rule.ground);
    json.add("side", spell(ruleSideSpellings, rule.side));
    addMaterial("near", rule.near);
    if (rule.near || rule.reach != LayerRule().reach)
        json.add("within", rule.reach);
    json.add("shape", spell(ruleShapeSpellings, rule.shape));
    json.add("depth", rule.depth);
    json.add("chance", rule.chance);
    addMaterial("material", rule.material);
    if (rule.colour)
        json.add("colour", toText(*rule.colour));
    json.add("seed", rule.seed);
    return json;
}

} // namespace

LayerRules readLayerRules(const JsonNode &list, const MaterialTable &materials)
{
    LayerRules rules;
    for (const JsonNode &node : list.items(0, LayerRule::maxPerLayer))
        rules.push_back(readLayerRule(node, materials));
    return rules;
}

Json writeLayerRules(const LayerRules &rules, const MaterialTable &materials)
{
    return Json::listOf(rules,
                        [&](const LayerRule &rule) { return writeLayerRule(rule, materials); });
}

} // namespace silt::cells
