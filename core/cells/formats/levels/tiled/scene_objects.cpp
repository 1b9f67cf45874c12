#include "core/cells/formats/levels/tiled/scene_objects.h"

#include "core/cells/engine/flight/flyer.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/joint_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/levels/tiled/object_writer.h"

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

/// Makes a path or a polygon of a marker, unless a scene cannot hold its points.
void takeOutline(const MapObject &source, const QTransform &toCells, SceneObject &marker)
{
    const bool isPolygon = source.shape == MapObject::Shape::Polygon;
    if (!isPolygon && source.shape != MapObject::Shape::Polyline)
        return;
    SceneObject outline{isPolygon ? ObjectType::Polygon : ObjectType::Path, marker.name};
    const auto count = static_cast<std::size_t>(source.points.size());
    if (count < outline.minPoints() || count > SceneObject::maxPoints)
        return;
    std::vector<Point> cells;
    for (const QPointF pixel : source.points)
        cells.push_back(nearestCell((source.placement() * toCells).map(pixel)));
    outline.setPoints(cells);
    const auto &[corner, size] = outline.box;
    if (std::max({std::abs(corner.x), std::abs(corner.y), size.width, size.height}) <= maxSide)
        marker = outline;
}

Mapping mappingOf(const MapObject &object, const SceneObject &result)
{
    if (object.lacksTemplate)
        return {Tr::tr("objects whose template is missing"), Tr::tr("objects"), 1,
                Mapping::Fit::Approximated};
    if (!result.hasPoints()
        && (object.shape != MapObject::Shape::Box || std::fmod(object.rotation, 90) != 0))
        return {Tr::tr("objects of other shapes"), Tr::tr("boxes"), 1, Mapping::Fit::Approximated};
    return {Tr::tr("objects"), Tr::tr("objects"), 1};
}

SceneObject sceneObjectOf(const MapObject &source, const QTransform &toCells, const MapLinks &links,
                          const MapTypes &types, StandIns &materials, ImportReport &report)
{
    SceneObject object = SceneObject::of(sceneTypeOf(source));
    object.name = links.nameOf(source);
    const Size usual = std::exchange(object.box, boxAround(toCells.mapRect(source.bounds()))).size;
    if (object.type == ObjectType::Marker)
        takeOutline(source, toCells, object);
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
        if (!materials.knows(name))
            report.warnings.append(
                Tr::tr("There is no material “%1”, so it has a stand-in.").arg(name));
        const Phase phase = object.type == ObjectType::Gate ? Phase::Fixed : Phase::Powder;
        object.material =
            materials.idOf(materials.provideNamed(name, phase, {255, 0, 255})).toStdString();
        takeSettings(source.node, properties, object);
    } else if (!types.takeFields(source, toCells, links, properties, object)
               && !source.type.isEmpty() && !properties.contains("class")) {
        object.properties.push_back({"class", source.type.toStdString()});
    }
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        const bool isEntity = source.propertyTypes.value(name) == entityPropertyType;
        if (object.properties.size() < SceneObject::maxProperties)
            object.properties.push_back(
                {name.toStdString(), isEntity ? links.nameOfId(value) : value.toStdString()});
        else
            report.note(
                {Tr::tr("properties past an object's first %1").arg(SceneObject::maxProperties),
                 {},
                 1,
                 Mapping::Fit::LeftOut});
    }
    report.note(mappingOf(source, object));
    return object;
}

/// An object that the scene gets.
struct ChosenObject
{
    const MapLayer *layer = nullptr;
    const MapObject *source = nullptr;
};

/// Returns them in the order that the scene has them in, which is with the lamps last.
std::vector<ChosenObject> chosenObjectsOf(std::span<const MapLayer> layers, bool areLayersVisible,
                                          ImportReport &report)
{
    std::vector<ChosenObject> chosen;
    for (const MapLayer &layer : layers) {
        for (const MapObject &object : layer.objects) {
            if (layer.isVisible != areLayersVisible || !object.isVisible)
                report.note({Tr::tr("hidden objects"), {}, 1, Mapping::Fit::LeftOut});
            else if (chosen.size() == SceneObject::maxPerScene)
                report.note({Tr::tr("objects past the first %1").arg(SceneObject::maxPerScene),
                             {},
                             1,
                             Mapping::Fit::LeftOut});
            else
                chosen.push_back({&layer, &object});
        }
    }
    std::ranges::stable_partition(chosen, [](const ChosenObject &object) {
        return sceneTypeOf(*object.source) != ObjectType::Lamp;
    });
    return chosen;
}

std::vector<MapRecord::PlacedObject>
recordOfObjects(std::span<const MapLayer> layers, std::span<const ChosenObject> chosen,
                const MapFrame &frame, const ObjectLayer &result, const MaterialTable &materials)
{
    std::vector<int> ids;
    for (const ChosenObject &object : chosen)
        ids.push_back(object.source->node["id"].toInt());
    std::vector<MapRecord::PlacedObject> record;
    for (const auto &[layer, source] : chosen) {
        const SceneObject &object = result.objects[record.size()];
        Warnings ignored;
        const TiledObject written =
            describeForTiled(object, result, {frame.toCells(*layer).inverted(), ids}, ignored);
        record.push_back({static_cast<int>(layer - layers.data()),
                          static_cast<int>(source - layer->objects.data()),
                          MapRecord::fingerprintOfElement(object, materials), object.box.corner,
                          written.name, written.type, written.values()});
    }
    return record;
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
                           std::vector<UserType> declared, StandIns &materials,
                           ImportReport &report, std::vector<MapRecord::PlacedObject> *placed)
{
    ObjectLayer result;
    if (std::ranges::count(layers, MapLayer::Type::Objects, &MapLayer::type) == 1) {
        const MapLayer &only = *std::ranges::find(layers, MapLayer::Type::Objects, &MapLayer::type);
        result = {{}, only.isVisible, only.isLocked};
    }
    const std::vector<ChosenObject> chosen = chosenObjectsOf(layers, result.isVisible, report);
    MapTypes types(std::move(declared));
    std::vector<const MapObject *> sources;
    for (const auto &[layer, source] : chosen) {
        sources.push_back(source);
        if (sceneTypeOf(*source) == ObjectType::Marker)
            types.learnFrom(*source, boxAround(frame.scale().mapRect(source->bounds())).size);
    }
    result.types = types.all();
    const MapLinks links(layers, sources);
    for (const auto &[layer, source] : chosen)
        result.add(sceneObjectOf(*source, frame.toCells(*layer), links, types, materials, report));
    if (placed)
        *placed = recordOfObjects(layers, chosen, frame, result, *materials.table());

    const auto isIdle = [&](const SceneObject &object) {
        return object.hasMaterial() && (object.box & Box{{}, frame.size}).isEmpty();
    };
    if (std::ranges::any_of(result.objects, isIdle))
        report.warnings.append(
            Tr::tr("Some emitters or gates lie outside the map, where they do nothing."));
    return result;
}

} // namespace silt::cells
