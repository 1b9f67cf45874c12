#include "core/cells/formats/object_json.h"

#include "core/cells/design/object_groups.h"
#include "core/cells/design/property_reader.h"
#include "core/cells/design/property_writer.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/world_setup.h"
#include "core/cells/formats/user_type_json.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

using Type = SceneObject::Type;

void readJoint(const JsonNode &node, SceneObject &joint)
{
    const auto number = [&](const char *key, double lowest, double highest) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? std::optional(value->toNumber(lowest, highest)) : std::nullopt;
    };
    constexpr double far = SceneObject::maxTravel;
    joint.breaks = number("breaks", 0, SceneObject::maxForce);
    if (joint.type == Type::Slider)
        joint.direction = number("direction", -360, 360).value_or(0);
    if (joint.type == Type::Spring) {
        joint.stiffness = number("stiffness", SceneObject::minStiffness, SceneObject::maxForce)
                              .value_or(joint.stiffness);
        joint.damping = number("damping", 0, SceneObject::maxDamping).value_or(joint.damping);
    }
    if (joint.isLine()) {
        joint.to = readPlace(node["to"]);
        joint.length = number("length", 0, far);
        return;
    }
    joint.motor = number("motor", -SceneObject::maxMotor, SceneObject::maxMotor);
    joint.strength = number("strength", 0, SceneObject::maxForce);
    if (const std::optional<JsonNode> limits = node.find("limits")) {
        const std::vector<JsonNode> ends = limits->items(2, 2);
        joint.limits = {ends[0].toNumber(-far, 0), ends[1].toNumber(0, far)};
    }
}

void writeJoint(const SceneObject &joint, Json &json)
{
    const auto add = [&](const char *key, std::optional<double> value) {
        if (value)
            json.add(key, *value);
    };
    if (joint.isLine()) {
        json.add("to", writePlace(joint.to));
        add("length", joint.length);
    } else {
        add("motor", joint.motor);
        add("strength", joint.strength);
        if (joint.limits)
            json.add("limits", Json::list({joint.limits->lowest, joint.limits->highest}));
    }
    if (joint.type == Type::Slider)
        add("direction", joint.direction);
    if (joint.type == Type::Spring) {
        add("stiffness", joint.stiffness);
        add("damping", joint.damping);
    }
    add("breaks", joint.breaks);
}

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

void readLamp(const JsonNode &node, SceneObject &lamp)
{
    if (const std::optional<JsonNode> colour = node.find("colour"))
        lamp.colour = colour->toColour();
    if (const std::optional<JsonNode> brightness = node.find("brightness"))
        lamp.brightness = brightness->toNumber(0, SceneObject::maxBrightness);
}

void readPoints(const JsonNode &node, SceneObject &object)
{
    // The corner of a box may be as far out as `maxSide`, and its other end as far again.
    std::vector<Point> cells;
    for (const JsonNode &point : node.items(object.minPoints(), SceneObject::maxPoints)) {
        const std::vector<JsonNode> parts = point.items(2, 2);
        cells.push_back(
            {parts[0].toInt(-maxSide, 2 * maxSide), parts[1].toInt(-maxSide, 2 * maxSide)});
    }
    object.setPoints(cells);
    const auto &[corner, size] = object.box;
    if (std::max({corner.x, corner.y, size.width, size.height}) > maxSide)
        node.fail(Tr::tr("the points have to begin within %1 cells of the origin, and lie no "
                         "further apart")
                      .arg(maxSide));
}

Box readObjectBox(const JsonNode &node)
{
    const std::vector<JsonNode> parts = node.items(4, 4);
    return {{parts[0].toInt(-maxSide, maxSide), parts[1].toInt(-maxSide, maxSide)},
            {parts[2].toInt(1, maxSide), parts[3].toInt(1, maxSide)}};
}

/// Reads the settings that are in the table of properties, and checks what the table cannot.
void readPlaySettings(const JsonNode &node, const MaterialTable &materials, SceneObject &object)
{
    PropertyReader(MaterialIds(materials.materials())).readAll(node, object);
    if (object.isActor()
        && std::max(object.box.size.width, object.box.size.height) > SceneObject::maxActorSide)
        node["box"].fail(Tr::tr("a player or a creature has at most %1 cells a side")
                             .arg(SceneObject::maxActorSide));
    for (std::size_t index = 0; index < object.tools.size(); ++index) {
        if (object.tools[index].kind == PlayerTool::Kind::Dig)
            continue;
        const JsonNode id = node["tools"].items()[index]["material"];
        const Material &material = materials[readMaterialId(id, materials)];
        if (material.phase == Phase::Fixed)
            id.fail(Tr::tr("only a powder, a liquid or a gas can be thrown or sprayed"));
        object.tools[index].material = material.id;
    }
    if (object.sprite && object.sprite->frameSize().area() == 0)
        node["sprite"].fail(Tr::tr("it has fewer pixels than frames"));
    if (const std::optional<JsonNode> inputs =
            object.takesInputs() ? node.find("inputs") : std::nullopt) {
        for (const JsonNode &name : inputs->items(0, SceneObject::maxInputs))
            object.inputs.push_back(name.toString().toStdString());
    }
}

void readProperties(const JsonNode &node, SceneObject &object)
{
    for (const auto &[name, value] : node.members())
        object.properties.push_back({name.toStdString(), value.toString().toStdString()});
    if (object.properties.size() > SceneObject::maxProperties)
        node.fail(Tr::tr("an object has at most %1 properties").arg(SceneObject::maxProperties));
}

void readCopyKeys(const JsonNode &node, const ObjectLayer &layer, SceneObject &object)
{
    constexpr int maxNumber = 1'000'000'000;
    const std::optional<JsonNode> copy = node.find("copy");
    object.copy = copy ? copy->toInt(1, maxNumber) : 0;
    const std::optional<JsonNode> prefab =
        object.type == Type::Marker ? node.find("prefab") : std::nullopt;
    if (!prefab) {
        if (copy)
            object.source = node["source"].toString().toStdString();
        return;
    }
    if (copy && frameOf(layer, object.copy))
        copy->fail(Tr::tr("another copy of a prefab has that number"));
    const std::optional<JsonNode> flipped = node.find("flipped");
    const std::optional<JsonNode> turns = node.find("turns");
    object.placing = {prefab->toString().toStdString(), flipped && flipped->toBool(),
                      turns ? turns->toInt(0, 3) : 0};
}

void writeCopyKeys(const SceneObject &object, Json &json)
{
    if (object.placing) {
        json.add("prefab", object.placing->prefab);
        if (object.placing->isFlipped)
            json.add("flipped", true);
        if (object.placing->quarterTurns != 0)
            json.add("turns", object.placing->quarterTurns);
    }
    if (object.copy != 0)
        json.add("copy", object.copy);
    if (object.copy != 0 && !object.placing)
        json.add("source", object.source);
}

Json writeObject(const SceneObject &object, const MaterialTable &materials)
{
    const auto &[corner, size] = object.box;
    Json json =
        Json::object({{"type", spell(objectTypeSpellings, object.type)}, {"name", object.name}});
    if (object.hasPoints())
        json.add("points", Json::listOf(object.cellsOfPoints(), writePlace));
    else
        json.add("box", Json::list({corner.x, corner.y, size.width, size.height}));
    writeCopyKeys(object, json);
    writeUserFields(object, json);
    if (object.hasMaterial())
        json.add("material", object.material);
    if (object.type == Type::Gate && (object.inputs.empty() || object.opens != SceneObject().opens))
        json.add("opens", object.opens);
    if (object.type == Type::Emitter) {
        json.add("rate", object.rate);
        json.add("direction", object.direction);
        json.add("speed", object.speed);
        json.add("start", object.start);
        if (object.end)
            json.add("end", *object.end);
    }
    if (object.type == Type::Lamp) {
        json.add("colour", toText(object.colour));
        json.add("brightness", object.brightness);
    }
    if (object.isJoint())
        writeJoint(object, json);
    PropertyWriter(materials).addAll(json, object, SceneObject::of(object.type));
    if (!object.inputs.empty())
        json.add("inputs", Json::listOf(object.inputs, std::identity()));
    Json properties = Json::object();
    for (const auto &[name, value] : object.properties)
        properties.add(QString::fromStdString(name), value);
    if (!object.properties.empty())
        json.add("properties", std::move(properties));
    return json;
}

} // namespace

Point readPlace(const JsonNode &node)
{
    const std::vector<JsonNode> parts = node.items(2, 2);
    return {parts[0].toInt(-maxSide, maxSide), parts[1].toInt(-maxSide, maxSide)};
}

Json writePlace(Point place)
{
    return Json::list({place.x, place.y});
}

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials)
{
    ObjectLayer layer;
    if (const std::optional<JsonNode> visible = node.find("visible"))
        layer.isVisible = visible->toBool();
    if (const std::optional<JsonNode> locked = node.find("locked"))
        layer.isLocked = locked->toBool();
    if (const std::optional<JsonNode> types = node.find("types"))
        layer.types = readUserTypes(*types);
    for (const JsonNode &item : node["items"].items(0, SceneObject::maxPerScene)) {
        SceneObject object = SceneObject::of(item["type"].toEnum(objectTypeSpellings));
        object.name = item["name"].toString().toStdString();
        if (object.hasPoints())
            readPoints(item["points"], object);
        else
            object.box = readObjectBox(item["box"]);
        readCopyKeys(item, layer, object);
        readUserFields(item, layer, object);
        readPlaySettings(item, materials, object);
        if (object.hasMaterial())
            object.material = materials[readMaterialId(item["material"], materials)].id;
        if (object.type == Type::Gate && (object.inputs.empty() || item.find("opens")))
            object.opens = item["opens"].toInt(1, SceneObject::maxTick);
        if (object.type == Type::Emitter)
            readEmitter(item, object);
        if (object.type == Type::Lamp)
            readLamp(item, object);
        if (object.isJoint())
            readJoint(item, object);
        if (const std::optional<JsonNode> properties = item.find("properties"))
            readProperties(*properties, object);
        layer.add(std::move(object));
    }
    untieLoneMembers(layer);
    return layer;
}

Json writeObjects(const ObjectLayer &layer, const MaterialTable &materials)
{
    Json json = Json::object({{"visible", layer.isVisible}, {"locked", layer.isLocked}});
    if (!layer.types.empty())
        json.add("types", writeUserTypes(layer.types));
    json.add("items", Json::listOf(layer.objects, [&](const SceneObject &object) {
                 return writeObject(object, materials);
             }));
    return json;
}

LevelSettings readLevel(const JsonNode &node, const MaterialTable &materials)
{
    LevelSettings level;
    PropertyReader(MaterialIds(materials.materials())).readAll(node, level);
    for (std::size_t index = 0; level.puzzle && index < level.puzzle->allowances.size(); ++index) {
        Allowance &allowance = level.puzzle->allowances[index];
        if (allowance.tool == Allowance::Tool::Paint || !allowance.material.empty())
            allowance.material =
                materials[readMaterialId(node["puzzle"]["allows"].items()[index]["material"],
                                         materials)]
                    .id;
    }
    return level;
}

Json writeLevel(const LevelSettings &level, const MaterialTable &materials)
{
    return PropertyWriter(materials).of(level);
}

} // namespace silt::cells
