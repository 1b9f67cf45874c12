#include "core/cells/formats/levels/tiled/scene_objects.h"

#include "core/cells/engine/flight/flyer.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/joint_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/link_properties.h"

namespace silt::cells {
namespace {

using ObjectType = SceneObject::Type;

void takeSettings(const XmlNode &node, TiledProperties &properties, SceneObject &object)
{
    if (object.type == ObjectType::Gate) {
        takeNumber(node, properties, "opens", object.opens, 1, SceneObject::maxTick);
        return;
    }
    takeNumber(node, properties, "rate", object.rate, 0, SceneObject::maxRate);
    takeNumber(node, properties, "direction", object.direction, -360, 360);
    takeNumber(node, properties, "speed", object.speed, 0, Flyer::maxSpeed);
    takeNumber(node, properties, "start", object.start, 0, SceneObject::maxTick);
    if (properties.contains("end"))
        takeNumber(node, properties, "end", object.end.emplace(), 0, SceneObject::maxTick);
}

Box boxAround(const QRectF &cells)
{
    const auto within = [](double value, int lowest) {
        return qRound(std::clamp<double>(value, lowest, maxSide));
    };
    return {{within(cells.x(), -maxSide), within(cells.y(), -maxSide)},
            {within(cells.width(), 1), within(cells.height(), 1)}};
}

Mapping mappingOf(const MapObject &object)
{
    if (object.lacksTemplate)
        return {Tr::tr("objects whose template is missing"), Tr::tr("objects"), 1,
                Mapping::Fit::Approximated};
    if (!object.isBox || std::fmod(object.rotation, 90) != 0)
        return {Tr::tr("objects of other shapes"), Tr::tr("boxes"), 1, Mapping::Fit::Approximated};
    return {Tr::tr("objects"), Tr::tr("objects"), 1};
}

SceneObject sceneObjectOf(const MapObject &source, const QTransform &toCells, const MapLinks &links,
                          StandIns &materials, ImportReport &report)
{
    SceneObject object = SceneObject::of(sceneTypeOf(source));
    object.name = links.nameOf(source);
    const Size usual = std::exchange(object.box, boxAround(toCells.mapRect(source.bounds()))).size;
    TiledProperties properties = source.properties;
    if (object.takesInputs())
        object.inputs = links.takeInputs(properties);
    takeGameSettings(source.node, properties, materials, report.warnings, object);
    if (isGameObject(object.type)) {
        // A point has no size, so the object stands on it.
        if (source.box.isEmpty())
            object.box = {object.box.corner - Point{usual.width / 2, usual.height}, usual};
        object.shift({}, maxSide);
    } else if (object.isJoint()) {
        takeJointSettings(source.node, properties, object);
    } else if (object.type == ObjectType::Lamp) {
        takeLampSettings(source.node, properties, object);
    } else if (object.hasMaterial()) {
        const QString name = properties.take("material");
        if (!materials.find(name))
            report.warnings.append(
                Tr::tr("There is no material “%1”, so it has a stand-in.").arg(name));
        const Phase phase = object.type == ObjectType::Gate ? Phase::Fixed : Phase::Powder;
        object.material =
            materials.idOf(materials.provideNamed(name, phase, {255, 0, 255})).toStdString();
        takeSettings(source.node, properties, object);
    } else if (!source.type.isEmpty() && !properties.contains("class")) {
        object.properties.push_back({"class", source.type.toStdString()});
    }
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (object.properties.size() < SceneObject::maxProperties)
            object.properties.push_back({name.toStdString(), value.toStdString()});
        else
            report.note(
                {Tr::tr("properties past an object's first %1").arg(SceneObject::maxProperties),
                 {},
                 1,
                 Mapping::Fit::LeftOut});
    }
    report.note(mappingOf(source));
    return object;
}

} // namespace

SceneObject::Type sceneTypeOf(const MapObject &object)
{
    if (const std::optional<ObjectType> type = gameTypeOf(object.properties))
        return *type;
    if (const std::optional<ObjectType> joint = jointTypeOf(object.properties))
        return *joint;
    if (describesLamp(object.type, object.properties))
        return ObjectType::Lamp;
    // An object without a material is a marker, because a game's own gates have no material.
    if (object.properties.value("material").isEmpty())
        return ObjectType::Marker;
    const QString type = object.type.trimmed().toLower();
    if (type == "emitter")
        return ObjectType::Emitter;
    return type == "gate" ? ObjectType::Gate : ObjectType::Marker;
}

ObjectLayer sceneObjectsOf(std::span<const MapLayer> layers, const MapFrame &frame,
                           StandIns &materials, ImportReport &report,
                           std::vector<MapRecord::PlacedObject> *placed)
{
    ObjectLayer result;
    if (std::ranges::count(layers, MapLayer::Type::Objects, &MapLayer::type) == 1) {
        const MapLayer &only = *std::ranges::find(layers, MapLayer::Type::Objects, &MapLayer::type);
        result = {{}, only.isVisible, only.isLocked};
    }
    const MapLinks links(layers);
    const auto add = [&](const MapLayer &layer, const MapObject &source) {
        const SceneObject object =
            sceneObjectOf(source, frame.toCells(layer), links, materials, report);
        result.add(object);
        if (placed)
            placed->push_back({static_cast<int>(&layer - layers.data()),
                               static_cast<int>(&source - layer.objects.data()),
                               MapRecord::fingerprintWithoutPlace(object, *materials.table()),
                               object.box.corner});
    };
    for (const MapLayer &layer : layers) {
        for (const MapObject &object : layer.objects) {
            if (layer.isVisible != result.isVisible || !object.isVisible)
                report.note({Tr::tr("hidden objects"), {}, 1, Mapping::Fit::LeftOut});
            else if (result.objects.size() == SceneObject::maxPerScene)
                report.note({Tr::tr("objects past the first %1").arg(SceneObject::maxPerScene),
                             {},
                             1,
                             Mapping::Fit::LeftOut});
            else
                add(layer, object);
        }
    }
    const auto isIdle = [&](const SceneObject &object) {
        return object.hasMaterial() && (object.box & Box{{}, frame.size}).isEmpty();
    };
    if (std::ranges::any_of(result.objects, isIdle))
        report.warnings.append(
            Tr::tr("Some emitters or gates lie outside the map, where they do nothing."));
    return result;
}

} // namespace silt::cells
