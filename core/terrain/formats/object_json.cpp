#include "core/terrain/formats/object_json.h"

#include "core/io/tr.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/design/shapes.h"

namespace silt::terrain {
namespace {

constexpr std::array<const char *, 3> angleNames{"roll", "yaw", "pitch"};

ShapePointer readShape(const JsonNode &node, const TerrainSetup &scene)
{
    std::vector<ShapePointer> shapes = scene.shapes();
    std::ranges::transform(stockShapes(), std::back_inserter(shapes), &StockShape::shape);
    QStringList names;
    for (const ShapePointer &shape : shapes)
        names.append(QString::fromStdString(shape->name));
    const qsizetype index = names.indexOf(node.toString().trimmed().toLower());
    if (index < 0)
        node.fail(Tr::tr("there is no shape “%1”; the scene has: %2")
                      .arg(node.toString(), names.join(", ")));
    return shapes[index];
}

std::vector<Keyframe> readKeys(const JsonNode &list)
{
    std::vector<Keyframe> keys;
    for (const JsonNode &node : list.items(1, limits::keys)) {
        const Tick tick = node["tick"].toInteger(0, limits::lastKeyTick);
        if (!keys.empty() && tick <= keys.back().tick)
            node["tick"].fail(Tr::tr("each key has to be later than the one before"));
        keys.push_back({tick, readPose(node)});
    }
    return keys;
}

Spout readSpout(const JsonNode &node, const MaterialTable &materials)
{
    const std::optional<JsonNode> until = node.find("until");
    return {readMaterialId(node["material"], materials),
            node["litres_a_second"].toNumber(0, limits::litresASecond),
            until ? until->toInteger(0, lastTick) : lastTick};
}

SceneObject readObject(const JsonNode &node, const TerrainSetup &scene)
{
    SceneObject object{.shape = readShape(node["shape"], scene)};
    const std::optional<JsonNode> name = node.find("name");
    object.name = name ? name->toString().toStdString() : object.shape->name;
    if (const std::optional<JsonNode> scale = node.find("scale"))
        object.scale = scale->toNumber(limits::minScale, limits::maxScale);
    if (const std::optional<JsonNode> colour = node.find("colour"))
        object.colour = colour->toColour();
    else if (const StockShape *stock = findStockShape(object.shape->name))
        object.colour = stock->colour;
    const std::optional<JsonNode> keys = node.find("keys");
    if (keys && node.find("position"))
        node.fail(
            Tr::tr("an object has either a position or keys, and each key has its own position"));
    object.keys = keys ? readKeys(*keys) : std::vector<Keyframe>{{0, readPose(node)}};
    if (const std::optional<JsonNode> laps = node.find("laps"))
        object.laps = laps->toInt(1, limits::laps);
    if (const std::optional<JsonNode> spout = node.find("pours"))
        object.spout = readSpout(*spout, scene.materials());
    if (const std::optional<JsonNode> follows = node.find("follows_ground"))
        object.followsGround = follows->toBool();
    return object;
}

Json writeObject(const SceneObject &object, const MaterialTable &materials)
{
    Json node = Json::object({{"name", object.name},
                              {"shape", object.shape->name},
                              {"scale", object.scale},
                              {"colour", toText(object.colour)}});
    if (object.keys.size() == 1 && object.keys.front().tick == 0) {
        writePose(object.keys.front().pose, node);
    } else {
        node.add("keys", Json::listOf(object.keys, [](const Keyframe &key) {
                     Json entry = Json::object({{"tick", key.tick}});
                     writePose(key.pose, entry);
                     return entry;
                 }));
    }
    if (object.followsGround)
        node.add("follows_ground", true);
    if (object.laps > 1)
        node.add("laps", object.laps);
    if (const std::optional<Spout> &spout = object.spout) {
        Json pours = Json::object({{"material", materials[spout->material].id},
                                   {"litres_a_second", spout->litresASecond}});
        if (spout->until != lastTick)
            pours.add("until", spout->until);
        node.add("pours", std::move(pours));
    }
    return node;
}

} // namespace

Pose readPose(const JsonNode &node, int laps)
{
    const double reach = 2.0 * laps - 1;
    Pose pose;
    const std::vector<JsonNode> position = node["position"].items(3, 3);
    for (int axis = 0; axis < 3; ++axis) {
        pose.position[axis] =
            position[axis].toNumber(-limits::metres * reach, limits::metres * reach);
        if (const std::optional<JsonNode> angle = node.find(angleNames[axis]))
            pose.angles[axis] = angle->toNumber(-limits::degrees * reach, limits::degrees * reach);
    }
    return pose;
}

void writePose(const Pose &pose, Json &node)
{
    // Adding zero turns −0 into +0, as reading the file would.
    const glm::dvec3 position = pose.position + 0.0;
    node.add("position", Json::list({position.x, position.y, position.z}));
    for (const int axis : {1, 2, 0}) {
        if (pose.angles[axis] != 0)
            node.add(angleNames[axis], pose.angles[axis]);
    }
}

ObjectLayer readObjects(const JsonNode &node, const TerrainSetup &scene)
{
    ObjectLayer layer;
    for (const JsonNode &item : node["items"].items(0, maxObjects))
        layer.list.push_back(readObject(item, scene));
    if (const std::optional<JsonNode> visible = node.find("visible"))
        layer.isVisible = visible->toBool();
    if (const std::optional<JsonNode> locked = node.find("locked"))
        layer.isLocked = locked->toBool();
    return layer;
}

Json writeObjects(const ObjectLayer &objects, const MaterialTable &materials)
{
    return Json::object({{"visible", objects.isVisible},
                         {"locked", objects.isLocked},
                         {"items", Json::listOf(objects.list, [&](const SceneObject &object) {
                              return writeObject(object, materials);
                          })}});
}

} // namespace silt::terrain
