#include "core/clouds/formats/setup_json.h"

#include "core/clouds/design/json_fields.h"
#include "core/clouds/design/type_json.h"
#include "core/io/tr.h"

namespace silt::clouds {
namespace {

using Role = SceneObject::Role;

constexpr std::array<Spelling<Walls>, 3> wallSpellings{
    {{Walls::Closed, "closed"}, {Walls::OpenTop, "open-top"}, {Walls::None, "none"}}};
constexpr std::array<Spelling<Role>, 3> roleSpellings{
    {{Role::Cloud, "cloud"}, {Role::Emitter, "emitter"}, {Role::Collider, "collider"}}};
constexpr std::array<Spelling<Shape>, 3> shapeSpellings{
    {{Shape::Box, "box"}, {Shape::Sphere, "sphere"}, {Shape::Plane, "plane"}}};

void listSettings(const auto &field, auto &settings)
{
    field("room", settings.size, limits::room);
    field("walls", settings.walls, wallSpellings);
    field("friction", settings.friction, limits::friction);
    field("gravity", settings.gravity, limits::gravity);
    field("pace", settings.pace, limits::pace);
    field("substeps", settings.substeps, limits::substeps);
    field("top_speed", settings.maxSpeed, limits::maxSpeed);
    field("softening", settings.softening, limits::radius);
}

void listAppearance(const auto &field, auto &appearance)
{
    field("cell", appearance.cell, limits::radius);
    field("level", appearance.level, limits::level);
    field("even", appearance.evensDensity);
    field("outline", appearance.hasOutline);
    field("pixel", appearance.pixel, limits::pixel);
    field("background", appearance.background);
}

void listObject(const auto &field, auto &object)
{
    field.require("type");
    field("type", object.role, roleSpellings);
    field("name", object.name);
    field("on", object.isOn);
    field("shape", object.shape, shapeSpellings);
    field("position", object.pose.position, limits::place);
    field("yaw", object.pose.angles.y, limits::degrees);
    field("pitch", object.pose.angles.z, limits::degrees);
    field("roll", object.pose.angles.x, limits::degrees);
    if (object.shape == Shape::Sphere)
        field("diameter", object.size.x, limits::length);
    else
        field("size", object.size, limits::length);
    if (object.role == Role::Collider) {
        field("container", object.isContainer);
        field("friction", object.friction, limits::friction);
        field("bounce", object.bounce, limits::share);
        return;
    }
    field.require("of");
    field("of", object.source.type);
    field("velocity", object.source.velocity, limits::velocity);
    field("spin", object.source.spin, limits::degrees);
    field("spread", object.source.spread, limits::speed);
    if (object.role == Role::Cloud) {
        field("count", object.count, limits::count);
    } else {
        field("rate", object.rate, limits::rate);
        field("start", object.start, limits::tick);
        field("end", object.end, limits::tick);
    }
}

ObjectLayer readObjects(const JsonNode &node, const QStringList &ids)
{
    ObjectLayer layer;
    const FieldReader field(node, ids);
    field("visible", layer.isVisible);
    field("locked", layer.isLocked);
    for (const JsonNode &item : node["items"].items(0, maxObjects)) {
        SceneObject &object = layer.list.emplace_back();
        listObject(FieldReader(item, ids), object);
        object.size = object.extent();
        if (!item.find("name"))
            object.name = spell(roleSpellings, object.role);
        if (object.shape == Shape::Plane && object.role != Role::Collider)
            item["shape"].fail(Tr::tr("only a collider can be a plane"));
    }
    return layer;
}

} // namespace

WorldSetup readWorld(const JsonNode &node)
{
    WorldSetup world;
    listSettings(FieldReader(node, {}), world.settings);
    if (const std::optional<JsonNode> surface = node.find("surface"))
        listAppearance(FieldReader(*surface, {}), world.appearance);
    readTypes(node, world);
    if (const std::optional<JsonNode> objects = node.find("objects"))
        world.objects = readObjects(*objects, idsOf(world));
    return world;
}

void writeWorld(const WorldSetup &world, Json &node)
{
    listSettings(FieldWriter(node, {}), world.settings);
    Json surface = Json::object();
    listAppearance(FieldWriter(surface, {}), world.appearance);
    node.add("surface", std::move(surface));
    node.add("types", writeTypes(world));
    node.add("interactions", writeInteractions(world));
    const Json items = Json::listOf(world.objects.list, [&](const SceneObject &object) {
        Json item = Json::object();
        listObject(FieldWriter(item, idsOf(world)), object);
        return item;
    });
    node.add("objects", Json::object({{"visible", world.objects.isVisible},
                                      {"locked", world.objects.isLocked},
                                      {"items", items}}));
}

} // namespace silt::clouds
