#include "core/cells/formats/levels/tiled/link_properties.h"

#include "core/cells/formats/levels/tiled/scene_objects.h"
#include "core/io/naming.h"

namespace silt::cells {
namespace {

QString linkKey(std::size_t index)
{
    return "silt.input." + QString::number(index);
}

QString brokenLinkKey(std::size_t index)
{
    return "silt.input_name." + QString::number(index);
}

} // namespace

std::vector<TypedProperty> linkPropertiesOf(const SceneObject &target, const ObjectLayer &layer,
                                            std::span<const int> ids)
{
    std::vector<TypedProperty> properties;
    for (const std::string &name : target.inputs) {
        const auto isSource = [&](const SceneObject &each) {
            return each.hasOutput() && each.name == name;
        };
        const auto source = std::ranges::find_if(layer.objects, isSource) - layer.objects.begin();
        if (std::ranges::count_if(layer.objects, isSource) == 1)
            properties.push_back(
                {linkKey(properties.size()), QString::number(ids[source]), "object"});
        else
            properties.push_back({brokenLinkKey(properties.size()), QString::fromStdString(name)});
    }
    return properties;
}

bool isLinkProperty(const QString &name)
{
    const std::size_t index = name.section('.', -1).toUInt();
    return name == linkKey(index) || name == brokenLinkKey(index);
}

MapLinks::MapLinks(std::span<const MapLayer> layers, std::span<const MapObject *const> imported)
{
    std::vector<const MapObject *> sources;
    for (const MapLayer &layer : layers) {
        for (const MapObject &object : layer.objects) {
            // Any more than a scene holds are left out of it.
            if (sources.size() < SceneObject::maxPerScene
                && SceneObject{sceneTypeOf(object)}.hasOutput())
                sources.push_back(&object);
        }
    }
    QSet<QString> linked;
    QSet<QString> referred;
    for (const MapObject *object : imported) {
        const bool hasFields =
            !object->type.isEmpty() && sceneTypeOf(*object) == SceneObject::Type::Marker;
        for (const auto &[name, value] : object->properties.asKeyValueRange()) {
            const QString type = object->propertyTypes.value(name);
            if (name.startsWith("silt.input."))
                linked.insert(value);
            else if (type == entityPropertyType || (hasFields && type == "object"))
                referred.insert(value);
        }
    }
    nameApart(sources, linked);
    nameApart(imported, referred);
}

std::string MapLinks::nameOf(const MapObject &object) const
{
    return m_names.value(object.node["id"], object.name).toStdString();
}

std::string MapLinks::nameOfId(const QString &id) const
{
    return m_names.value(id, '#' + id).toStdString();
}

std::vector<std::string> MapLinks::takeInputs(TiledProperties &properties) const
{
    std::vector<std::string> inputs;
    for (std::size_t index = 0; index < SceneObject::maxInputs; ++index) {
        // Tiled writes 0 for a reference that is not set.
        if (const QString id = properties.take(linkKey(index)); !id.isEmpty() && id != "0")
            inputs.push_back(nameOfId(id));
        else if (properties.contains(brokenLinkKey(index)))
            inputs.push_back(properties.take(brokenLinkKey(index)).toStdString());
    }
    return inputs;
}

void MapLinks::nameApart(std::span<const MapObject *const> objects, const QSet<QString> &ids)
{
    // The start of one of LDtk's long ids is enough to tell objects apart.
    constexpr int shownOfId = 8;
    QHash<QString, int> bearers;
    for (const MapObject *object : objects)
        ++bearers[QString::fromStdString(nameOf(*object))];
    for (const MapObject *object : objects) {
        const QString id = object->node["id"];
        if (id.isEmpty() || !ids.contains(id))
            continue;
        QString name = QString::fromStdString(nameOf(*object));
        if (name.isEmpty() || bearers[name] > 1) {
            --bearers[name];
            name = unusedName((name + " #" + id.left(shownOfId)).trimmed(),
                              [&](const QString &wish) { return bearers.contains(wish); });
            ++bearers[name];
        }
        m_names[id] = name;
    }
}

} // namespace silt::cells
