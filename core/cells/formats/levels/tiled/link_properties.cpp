#include "core/cells/formats/levels/tiled/link_properties.h"

#include "core/cells/formats/levels/tiled/scene_objects.h"
#include "core/io/naming.h"

#include <QSet>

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

MapLinks::MapLinks(std::span<const MapLayer> layers)
{
    std::vector<const MapObject *> sources;
    QHash<QString, int> bearers;
    QSet<QString> linkedIds;
    for (const MapLayer &layer : layers) {
        for (const MapObject &object : layer.objects) {
            // Any more than a scene holds are left out of it.
            if (SceneObject{sceneTypeOf(object)}.hasOutput()
                && sources.size() < SceneObject::maxPerScene) {
                sources.push_back(&object);
                ++bearers[object.name];
            }
            for (const auto &[name, value] : object.properties.asKeyValueRange()) {
                if (name.startsWith("silt.input.") && !value.isEmpty())
                    linkedIds.insert(value);
            }
        }
    }
    for (const MapObject *source : sources) {
        const QString id = source->node["id"];
        if (!linkedIds.contains(id))
            continue;
        QString name = source->name;
        if (name.isEmpty() || bearers[name] > 1) {
            --bearers[name];
            name = unusedName((name + " #" + id).trimmed(),
                              [&](const QString &wish) { return bearers.contains(wish); });
            ++bearers[name];
        }
        m_sourceNames[id] = name;
    }
}

std::string MapLinks::nameOf(const MapObject &object) const
{
    return m_sourceNames.value(object.node["id"], object.name).toStdString();
}

std::vector<std::string> MapLinks::takeInputs(TiledProperties &properties) const
{
    std::vector<std::string> inputs;
    for (std::size_t index = 0; index < SceneObject::maxInputs; ++index) {
        // Tiled writes 0 for a reference that is not set.
        if (const QString id = properties.take(linkKey(index)); !id.isEmpty() && id != "0")
            inputs.push_back(m_sourceNames.value(id, '#' + id).toStdString());
        else if (properties.contains(brokenLinkKey(index)))
            inputs.push_back(properties.take(brokenLinkKey(index)).toStdString());
    }
    return inputs;
}

} // namespace silt::cells
