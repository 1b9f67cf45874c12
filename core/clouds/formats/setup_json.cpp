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
constexpr std::array<Spelling<Shape>, 5> shapeSpellings{{{Shape::Box, "box"},
                                                         {Shape::Sphere, "sphere"},
                                                         {Shape::Ring, "ring"},
                                                         {Shape::Plane, "plane"},
                                                         {Shape::Mesh, "mesh"}}};

void listSettings(const auto &field, auto &settings)
{
    field("room", settings.size, limits::room);
    field("walls", settings.walls, wallSpellings);
    field("thin_walls", settings.hasThinWalls);
    field("friction", settings.friction, limits::friction);
    field("gravity", settings.gravity, limits::gravity);
    field("pace", settings.pace, limits::pace);
    field("substeps", settings.substeps, limits::substeps);
    field("top_speed", settings.maxSpeed, limits::maxSpeed);
    field("softening", settings.softening, limits::radius);
    field("compartments", settings.compartments, limits::compartments);
    field("mean_contacts", settings.averagesContacts);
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

void listSprite(const auto &field, auto &sprite)
{
    field("width", sprite.size.width, limits::side);
    field("height", sprite.size.height, limits::side);
    field("frames", sprite.timing.frames, limits::frames);
    field("every", sprite.timing.ticksAFrame, limits::frames);
    field("from", sprite.timing.start, limits::lead);
    field("loop", sprite.timing.isLoop);
    field("yaw", sprite.camera.yaw, limits::yaw);
    field("pitch", sprite.camera.pitch, limits::pitch);
    field("orthographic", sprite.camera.isOrthographic);
    field.group("frame", sprite.camera.frame, [](const auto &inner, auto &frame) {
        inner("centre", frame.centre, limits::place);
        inner("height", frame.height, limits::room);
    });
    field("directions", sprite.directions, limits::directions);
    field("colours", sprite.colours, limits::colours);
    field("palette", sprite.palette, limits::colours);
    field("normals", sprite.hasNormalMap);
    field("atlas", sprite.hasAtlas);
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
    if (object.shape == Shape::Sphere || object.shape == Shape::Ring)
        field("diameter", object.size.x, limits::length);
    else if (object.shape == Shape::Mesh)
        field("width", object.size.x, limits::length);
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
    field("outward", object.source.outward, limits::velocity);
    field("speed_spread", object.source.speedSpread, limits::share);
    if (object.role == Role::Cloud) {
        field("count", object.count, limits::count);
        field("equal_rows", object.hasEqualRows);
        field("jitter", object.jitter, limits::length);
    } else {
        field("rate", object.rate, limits::rate);
        field("start", object.start, limits::tick);
        field("end", object.end, limits::tick);
        field("orbit", object.orbit, limits::degrees);
        field.group("burst", object.burst, [](const auto &inner, auto &burst) {
            inner("count", burst.count, limits::count);
            inner("every", burst.every, limits::interval);
        });
    }
}

MeshPointer readMeshId(const JsonNode &node, std::span<const MeshPointer> meshes)
{
    const auto found = std::ranges::find(meshes, node.toString().trimmed().toLower().toStdString(),
                                         &ColliderMesh::id);
    if (found == meshes.end())
        node.fail(Tr::tr("“meshes” has none with the id “%1”").arg(node.toString()));
    return *found;
}

ObjectLayer readObjects(const JsonNode &node, const WorldSetup &world)
{
    const QStringList ids = idsOf(world);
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
        if (object.shape == Shape::Ring && object.role == Role::Collider)
            item["shape"].fail(Tr::tr("a collider cannot be a ring"));
        if (object.shape == Shape::Mesh && object.role != Role::Collider)
            item["shape"].fail(Tr::tr("only a collider can be a mesh"));
        if (object.shape == Shape::Mesh)
            object.mesh = readMeshId(item["mesh"], world.meshes);
    }
    return layer;
}

} // namespace

WorldSetup readWorld(const JsonNode &node, std::vector<MeshPointer> meshes)
{
    WorldSetup world{.meshes = std::move(meshes)};
    listSettings(FieldReader(node, {}), world.settings);
    if (const std::optional<JsonNode> surface = node.find("surface"))
        listAppearance(FieldReader(*surface, {}), world.appearance);
    readTypes(node, world);
    if (const std::optional<JsonNode> objects = node.find("objects"))
        world.objects = readObjects(*objects, world);
    FieldReader(node, {}).group("sprite", world.sprite,
                                [](const auto &field, auto &sprite) { listSprite(field, sprite); });
    return world;
}

void writeWorld(const WorldSetup &world, Json &node)
{
    listSettings(FieldWriter(node, {}), world.settings);
    Json surface = Json::object();
    listAppearance(FieldWriter(surface, {}), world.appearance);
    node.add("surface", std::move(surface));
    FieldWriter(node, {}).group("sprite", world.sprite,
                                [](const auto &field, auto &sprite) { listSprite(field, sprite); });
    node.add("types", writeTypes(world));
    node.add("interactions", writeInteractions(world));
    const Json items = Json::listOf(world.objects.list, [&](const SceneObject &object) {
        Json item = Json::object();
        listObject(FieldWriter(item, idsOf(world)), object);
        if (object.mesh)
            item.add("mesh", object.mesh->id);
        return item;
    });
    node.add("objects", Json::object({{"visible", world.objects.isVisible},
                                      {"locked", world.objects.isLocked},
                                      {"items", items}}));
}

} // namespace silt::clouds
