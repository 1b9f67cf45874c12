#include "core/clouds/design/type_json.h"

#include "core/clouds/design/json_fields.h"
#include "core/clouds/design/type_edits.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/substance_ids.h"

namespace silt::clouds {
namespace {

constexpr std::array<Spelling<Look>, 4> lookSpellings{
    {{Look::Cel, "cel"}, {Look::Water, "water"}, {Look::Fire, "fire"}, {Look::Unlit, "unlit"}}};
constexpr std::array<const char *, lawCount> lawKeys{
    "inverse_square", "inverse_fourth", "updraught", "swirl", "cohesion", "plume"};

void listType(const auto &field, auto &type)
{
    field("name", type.name);
    field("mass", type.mass, limits::mass);
    field("radius", type.radius, limits::radius);
    field("radius_spread", type.radiusSpread, limits::share);
    field("field_weight", type.fieldWeight, limits::weight);
    field("collision_radius", type.collisionRadius, limits::radius);
    field("colour", type.colour);
    field.group("fast", type.speedColour, [](const auto &inner, auto &speedColour) {
        inner("colour", speedColour.colour);
        inner("speed", speedColour.speed, limits::maxSpeed);
    });
    field.group("high", type.heightColour, [](const auto &inner, auto &heightColour) {
        inner("colour", heightColour.colour);
        inner("from", heightColour.from, limits::place);
        inner("to", heightColour.to, limits::place);
    });
    field("look", type.look, lookSpellings);
    field.group("averaging", type.averaging, [](const auto &inner, auto &averaging) {
        inner("strength", averaging.strength, limits::weight);
        inner("range", averaging.range, limits::radius);
        inner("width", averaging.width, limits::radius);
        inner("brightness", averaging.brightness, limits::factor);
    });
    field("force", type.force, limits::strength);
    field("damping", type.damping, limits::damping);
    field("bounce", type.bounce, limits::share);
    field("pinned", type.isPinned);
    field.group("life", type.life, [](const auto &inner, auto &life) {
        inner("seconds", life.seconds, limits::seconds);
        inner("spread", life.spread, limits::share);
        inner("then", life.then);
        inner("fade", life.fade, limits::share);
        inner("colours", life.colours);
        inner("sizes", life.sizes, limits::factor);
        inner("opacities", life.opacities, limits::share);
    });
    field.group("turbulence", type.turbulence, [](const auto &inner, auto &turbulence) {
        inner("strength", turbulence.strength, limits::acceleration);
        inner("size", turbulence.size, limits::radius);
        inner("rate", turbulence.rate, limits::frequency);
    });
    field.group("liquid", type.liquid, [](const auto &inner, auto &liquid) {
        inner("viscosity", liquid.viscosity, limits::share);
    });
}

void listForce(const auto &field, auto &force)
{
    field.require("strength");
    field("strength", force.strength, limits::strength);
    field("range", force.range, limits::radius);
}

/// An entry adds to what earlier entries have set for the same types.
void readInteraction(const JsonNode &node, WorldSetup &world)
{
    const QStringList ids = idsOf(world);
    const auto idOf = [&](const JsonNode &id) { return static_cast<TypeId>(readKnownId(id, ids)); };
    std::vector<TypePair> pairs;
    if (const std::optional<JsonNode> among = node.find("among")) {
        for (const JsonNode &on : among->items(1, maxTypes)) {
            for (const JsonNode &from : among->items())
                pairs.push_back({idOf(on), idOf(from)});
        }
    } else if (const std::optional<JsonNode> between = node.find("between")) {
        const std::vector<JsonNode> two = between->items(2, 2);
        pairs = {{idOf(two[0]), idOf(two[1])}, {idOf(two[1]), idOf(two[0])}};
    } else if (node.find("on")) {
        pairs = {{idOf(node["on"]), idOf(node["from"])}};
    } else {
        node.fail(Tr::tr("an interaction needs “among”, “between”, or “on” and “from”"));
    }
    const FieldReader field(node, ids);
    for (const TypePair pair : pairs) {
        Relation relation = world.relationOf(pair);
        field("collision", relation.collision, limits::share);
        field("friction", relation.friction, limits::share);
        field("becomes", relation.becomes);
        for (std::size_t law = 0; law < lawCount; ++law) {
            if (const std::optional<JsonNode> force = node.find(lawKeys[law]))
                listForce(FieldReader(*force, ids), relation.forces[law]);
        }
        setRelation(world, pair, relation);
    }
}

void readOver(const WorldSetup &known, const JsonNode &list,
              const std::optional<JsonNode> &interactions, WorldSetup &world)
{
    const std::vector<JsonNode> nodes = list.items(1, maxTypes);
    QStringList ids;
    for (const JsonNode &node : nodes) {
        ids.append(readNewId(node["id"]));
        if (ids.count(ids.back()) > 1)
            node.fail(Tr::tr("“%1” is defined twice").arg(ids.back()));
    }
    const WorldSetup base = withTypesAs(known, ids);
    world.types = base.types;
    for (std::size_t index = 0; index < nodes.size(); ++index)
        listType(FieldReader(nodes[index], ids), world.types[index]);
    world.relations.clear();
    if (!interactions) {
        world.relations = base.relations;
        return;
    }
    for (const JsonNode &node : interactions->items())
        readInteraction(node, world);
}

} // namespace

const WorldSetup &defaultWorld()
{
    static const WorldSetup world = [] {
        const JsonNode file = JsonNode::parse(readFile(":/materials/clouds.json"));
        WorldSetup result;
        readOver({}, file["materials"], file["interactions"], result);
        return result;
    }();
    return world;
}

QStringList idsOf(const WorldSetup &world)
{
    QStringList ids;
    for (const ParticleType &type : world.types)
        ids.append(QString::fromStdString(type.id));
    return ids;
}

void readTypes(const JsonNode &scene, WorldSetup &world)
{
    readOver(defaultWorld(), scene["types"], scene.find("interactions"), world);
}

Json writeTypes(const WorldSetup &world)
{
    return Json::listOf(world.types, [&](const ParticleType &type) {
        Json node = Json::object({{"id", type.id}});
        listType(FieldWriter(node, idsOf(world)), type);
        return node;
    });
}

Json writeInteractions(const WorldSetup &world)
{
    const QStringList ids = idsOf(world);
    return Json::listOf(world.relations, [&](const auto &entry) {
        const auto &[pair, relation] = entry;
        Json node = Json::object({{"on", world[pair.on].id}, {"from", world[pair.from].id}});
        if (relation.collision > 0)
            node.add("collision", relation.collision);
        if (relation.friction > 0)
            node.add("friction", relation.friction);
        if (relation.becomes)
            node.add("becomes", world[*relation.becomes].id);
        for (std::size_t law = 0; law < lawCount; ++law) {
            Json force = Json::object();
            listForce(FieldWriter(force, ids), relation.forces[law]);
            if (relation.forces[law] != Force())
                node.add(lawKeys[law], std::move(force));
        }
        return node;
    });
}

} // namespace silt::clouds
