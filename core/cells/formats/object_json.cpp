#include "core/cells/formats/object_json.h"

#include "core/cells/design/material_json.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

using Type = SceneObject::Type;

constexpr std::array<Spelling<Type>, 3> typeSpellings{
    {{Type::Emitter, "emitter"}, {Type::Gate, "gate"}, {Type::Marker, "marker"}}};

void readEmitter(const JsonNode &node, SceneObject &emitter)
{
    emitter.rate = node["rate"].toNumber(0, SceneObject::maxRate);
    if (const std::optional<JsonNode> direction = node.find("direction"))
        emitter.direction = direction->toNumber(-360, 360);
    if (const std::optional<JsonNode> speed = node.find("speed"))
        emitter.speed = speed->toNumber(0, Flyer::maxSpeed);
    if (const std::optional<JsonNode> start = node.find("start"))
        emitter.start = start->toInt(0, SceneObject::maxTick);
    if (const std::optional<JsonNode> end = node.find("end"))
        emitter.end = end->toInt(0, SceneObject::maxTick);
}

void readProperties(const JsonNode &node, SceneObject &object)
{
    for (const auto &[name, value] : node.members())
        object.properties.push_back({name.toStdString(), value.toString().toStdString()});
    if (object.properties.size() > SceneObject::maxProperties)
        node.fail(Tr::tr("an object has at most %1 properties").arg(SceneObject::maxProperties));
}

Json writeObject(const SceneObject &object)
{
    const auto &[corner, size] = object.box;
    Json json = Json::object({{"type", spell(typeSpellings, object.type)},
                              {"name", object.name},
                              {"box", Json::list({corner.x, corner.y, size.width, size.height})}});
    if (object.type != Type::Marker)
        json.add("material", object.material);
    if (object.type == Type::Gate)
        json.add("opens", object.opens);
    if (object.type == Type::Emitter) {
        json.add("rate", object.rate);
        json.add("direction", object.direction);
        json.add("speed", object.speed);
        json.add("start", object.start);
        if (object.end)
            json.add("end", *object.end);
    }
    Json properties = Json::object();
    for (const auto &[name, value] : object.properties)
        properties.add(QString::fromStdString(name), value);
    if (!object.properties.empty())
        json.add("properties", std::move(properties));
    return json;
}

} // namespace

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials)
{
    ObjectLayer layer;
    if (const std::optional<JsonNode> visible = node.find("visible"))
        layer.isVisible = visible->toBool();
    if (const std::optional<JsonNode> locked = node.find("locked"))
        layer.isLocked = locked->toBool();
    for (const JsonNode &item : node["items"].items(0, SceneObject::maxPerScene)) {
        const std::vector<JsonNode> box = item["box"].items(4, 4);
        SceneObject object{item["type"].toEnum(typeSpellings),
                           item["name"].toString().toStdString(),
                           {{box[0].toInt(-maxSide, maxSide), box[1].toInt(-maxSide, maxSide)},
                            {box[2].toInt(1, maxSide), box[3].toInt(1, maxSide)}}};
        if (object.type != Type::Marker)
            object.material = materials[readMaterialId(item["material"], materials)].id;
        if (object.type == Type::Gate)
            object.opens = item["opens"].toInt(1, SceneObject::maxTick);
        if (object.type == Type::Emitter)
            readEmitter(item, object);
        if (const std::optional<JsonNode> properties = item.find("properties"))
            readProperties(*properties, object);
        layer.objects.push_back(std::move(object));
    }
    return layer;
}

Json writeObjects(const ObjectLayer &layer)
{
    return Json::object({{"visible", layer.isVisible},
                         {"locked", layer.isLocked},
                         {"items", Json::listOf(layer.objects, writeObject)}});
}

} // namespace silt::cells
