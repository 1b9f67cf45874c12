#include "core/cells/formats/levels/tiled/source_objects.h"

#include "core/cells/formats/levels/tiled/link_properties.h"
#include "core/cells/formats/levels/tiled/object_writer.h"
#include "core/cells/formats/levels/tiled/tmx_elements.h"

namespace silt::cells {

SourceObjects::SourceObjects(TmxDocument &document, const MapRecord &record,
                             const WorldSetup &world, Point shift)
    : m_document(document)
    , m_record(record)
    , m_world(world)
    , m_shift(shift)
{
    match();
}

bool SourceObjects::isAsImported(int layer, int position) const
{
    const auto found = m_matches.find({layer, position});
    // An object that the import had no room for cannot have been changed.
    return found == m_matches.end() ? !m_dropped.contains({layer, position})
                                    : found->second.moved == Point();
}

void SourceObjects::release(int layer, int position)
{
    m_matches.erase({layer, position});
    m_dropped.insert({layer, position});
}

void SourceObjects::write(Warnings &warnings)
{
    const std::vector<SceneObject> &objects = m_world.settings.objects.objects;
    const QTransform toPixels = m_record.frame.scale().inverted();
    std::vector<int> ids(objects.size());
    std::vector<bool> isKept(objects.size());
    for (const auto &[key, match] : m_matches) {
        const tmx::Element element = m_document.object(key.first, key.second);
        tmx::moveObject(element, toPixels.map(QPointF(match.moved.x, match.moved.y)));
        if (element.attribute("id").empty())
            tmx::setNumber(element, "id", m_document.newObjectId());
        ids[match.object] = element.attribute("id").as_int();
        isKept[match.object] = true;
    }

    // A changed object takes the place and the id of the map's object of its name, as other objects
    // may refer to that.
    std::multimap<std::string, tmx::Element> dropped;
    for (const auto &[layer, position] : m_dropped) {
        const tmx::Element element = m_document.object(layer, position);
        dropped.emplace(element.attribute("name").value(), element);
    }
    std::vector<tmx::Element> replaced(objects.size());
    std::multimap<std::string, tmx::Element> free = dropped;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (isKept[index])
            continue;
        if (const auto namesake = free.extract(objects[index].name))
            replaced[index] = namesake.mapped();
        const int id = replaced[index].attribute("id").as_int();
        ids[index] = id > 0 ? id : m_document.newObjectId();
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (!isKept[index])
            writeObject(index, replaced[index], ids, warnings);
    }
    for (const auto &[name, element] : dropped)
        element.parent().remove_child(element);

    // A layer that has cells as well shows or hides with those.
    for (const MapRecord::PlacedObject &placed : m_record.objects) {
        if (!m_record.layers.contains(placed.layer))
            tmx::setShown(m_document.layer(placed.layer), m_world.settings.objects.isVisible);
    }
    if (m_record.objects.empty())
        tmx::setShown(m_newLayer, m_world.settings.objects.isVisible);

    // A link's source may have a new id, even if its target is unchanged.
    for (const auto &[key, match] : m_matches) {
        if (const SceneObject &object = objects[match.object]; !object.inputs.empty())
            tmx::setProperties(m_document.object(key.first, key.second),
                               linkPropertiesOf(object, m_world.settings.objects, ids),
                               isLinkProperty);
    }
}

void SourceObjects::match()
{
    const std::vector<SceneObject> &objects = m_world.settings.objects.objects;
    std::multimap<QString, std::size_t> unmatched;
    for (std::size_t index = 0; index < objects.size(); ++index)
        unmatched.emplace(MapRecord::fingerprintWithoutPlace(objects[index], *m_world.materials),
                          index);
    // Those that have stayed come first, so that moving one of several alike moves only that one.
    for (const bool mayHaveMoved : {false, true}) {
        for (const MapRecord::PlacedObject &placed : m_record.objects) {
            const Key key(placed.layer, placed.position);
            const auto distance = [&](std::size_t index) {
                return objects[index].box.corner - m_shift - placed.corner;
            };
            const auto [first, end] = unmatched.equal_range(placed.fingerprint);
            const auto found = std::find_if(first, end, [&](const auto &entry) {
                return mayHaveMoved || distance(entry.second) == Point();
            });
            if (m_matches.contains(key))
                continue;
            if (found != end) {
                m_matches[key] = {found->second, distance(found->second)};
                unmatched.erase(found);
            } else if (mayHaveMoved) {
                m_dropped.insert(key);
            }
        }
    }
}

tmx::Element SourceObjects::layerForNewObjects()
{
    if (m_newLayer.empty())
        m_newLayer = m_record.objects.empty() ? m_document.addLayer("objectgroup", "Objects")
                                              : m_document.layer(m_record.objects.back().layer);
    return m_newLayer;
}

void SourceObjects::writeObject(std::size_t index, tmx::Element replaced, std::span<const int> ids,
                                Warnings &warnings)
{
    const ObjectLayer &objects = m_world.settings.objects;
    tmx::Element layer = replaced.empty() ? layerForNewObjects() : replaced.parent();
    const QPointF origin = m_record.frame.origin - tmx::offsetOf(layer);
    const QTransform toPixels = QTransform::fromTranslate(-m_shift.x, -m_shift.y)
                                * m_record.frame.scale().inverted()
                                * QTransform::fromTranslate(origin.x(), origin.y());
    const tmx::Element element = TmxDocument::append(layer, [&](QXmlStreamWriter &xml) {
        writeTiledObject(xml, objects, index, {toPixels, ids}, warnings);
    });
    if (!replaced.empty())
        layer.insert_move_after(element, replaced);
}

} // namespace silt::cells
