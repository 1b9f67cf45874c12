#include "core/cells/formats/levels/tiled/source_objects.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/levels/tiled/object_writer.h"
#include "core/cells/formats/levels/tiled/tmx_elements.h"
#include "core/cells/formats/levels/tiled/tmx_properties.h"

namespace silt::cells {
namespace {

/// Changes the properties of an element from those that it is known to have. A blank field that it
/// lacks is left out, as the default of its class in Tiled may be another.
void updateProperties(tmx::Element element, TiledProperties known, const TiledObject &wanted,
                      const SceneObject &object, const ObjectLayer &layer)
{
    QStringList blank;
    for (const UserType::Field &field : fieldsOf(object, layer)) {
        if (field.usual == blankValueOf(field.kind()) && fieldValueOf(object, field) == field.usual)
            blank.append(QString::fromStdString(field.name));
    }
    std::vector<TypedProperty> changed;
    for (const TypedProperty &property : wanted.properties) {
        if (known.contains(property.name) ? known.take(property.name) != property.value
                                          : !blank.contains(property.name))
            changed.push_back(property);
    }
    tmx::changeProperties(element, changed, known.keys());
}

} // namespace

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

void SourceObjects::write(QPointF moved, Warnings &warnings)
{
    m_moved = moved;
    const std::vector<SceneObject> &objects = m_world.settings.objects.objects;
    const QTransform toPixels = m_record.frame.scale().inverted();
    m_ids.resize(objects.size());
    std::vector<bool> isKept(objects.size());
    for (const auto &[key, match] : m_matches) {
        const tmx::Element element = m_document.object(key.first, key.second);
        tmx::moveObject(element, toPixels.map(QPointF(match.moved.x, match.moved.y)));
        if (element.attribute("id").empty())
            tmx::setNumber(element, "id", m_document.newObjectId());
        m_ids[match.object] = element.attribute("id").as_int();
        isKept[match.object] = true;
    }

    // A changed object takes the place and the id of the map's object of its name, as other objects
    // may refer to that.
    std::multimap<std::string, tmx::Element> dropped;
    for (const MapRecord::PlacedObject &placed : m_record.objects) {
        if (m_dropped.contains({placed.layer, placed.position}))
            dropped.emplace(placed.name.toStdString(),
                            m_document.object(placed.layer, placed.position));
    }
    std::vector<tmx::Element> replaced(objects.size());
    std::multimap<std::string, tmx::Element> free = dropped;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (isKept[index])
            continue;
        if (const auto namesake = free.extract(objects[index].name))
            replaced[index] = namesake.mapped();
        const int id = replaced[index].attribute("id").as_int();
        m_ids[index] = id > 0 ? id : m_document.newObjectId();
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (!isKept[index])
            writeObject(index, replaced[index], warnings);
    }
    for (const auto &[key, match] : m_matches)
        updateObject(match, warnings);
    for (const auto &[name, element] : dropped)
        element.parent().remove_child(element);

    // A layer that has cells as well shows or hides with those.
    for (const MapRecord::PlacedObject &placed : m_record.objects) {
        if (!m_record.layers.contains(placed.layer))
            tmx::setShown(m_document.layer(placed.layer), m_world.settings.objects.isVisible);
    }
    if (m_record.objects.empty())
        tmx::setShown(m_newLayer, m_world.settings.objects.isVisible);
}

void SourceObjects::match()
{
    const std::vector<SceneObject> &objects = m_world.settings.objects.objects;
    std::multimap<QString, std::size_t> unmatched;
    for (std::size_t index = 0; index < objects.size(); ++index)
        unmatched.emplace(MapRecord::fingerprintOfElement(objects[index], *m_world.materials),
                          index);
    const auto distance = [&](const MapRecord::PlacedObject &placed, std::size_t index) {
        return objects[index].box.corner - m_shift - placed.corner;
    };
    const auto matchBy = [&](const auto &isSame) {
        for (const MapRecord::PlacedObject &placed : m_record.objects) {
            const Key key(placed.layer, placed.position);
            if (m_matches.contains(key))
                continue;
            const auto [first, end] = unmatched.equal_range(placed.fingerprint);
            const auto found = std::find_if(
                first, end, [&](const auto &entry) { return isSame(placed, entry.second); });
            if (found != end) {
                m_matches[key] = {found->second, distance(placed, found->second), &placed};
                unmatched.erase(found);
            }
        }
    };
    std::vector<TiledObject> now;
    m_ids.resize(objects.size());
    for (Warnings ignored; const SceneObject &object : objects)
        now.push_back(describeForTiled(object, m_world.settings.objects, {{}, m_ids}, ignored));
    const auto isInPlace = [&](const MapRecord::PlacedObject &placed, std::size_t index) {
        return distance(placed, index) == Point();
    };
    const auto isCalledSame = [&](const MapRecord::PlacedObject &placed, std::size_t index) {
        return placed.name == now[index].name && placed.type == now[index].type;
    };
    // References and points are left out, as they change with other things.
    const auto isAlike = [&](const MapRecord::PlacedObject &placed, std::size_t index) {
        return isCalledSame(placed, index)
               && std::ranges::all_of(now[index].properties, [&](const TypedProperty &each) {
                      return qstrcmp(each.type, "object") == 0 || each.name.endsWith(".x")
                             || each.name.endsWith(".y")
                             || placed.properties.value(each.name) == each.value;
                  });
    };
    // The surest matches come first, so that changing one of several alike changes only that one.
    matchBy([&](const auto &placed, std::size_t index) {
        return isInPlace(placed, index) && isAlike(placed, index);
    });
    matchBy([&](const auto &placed, std::size_t index) {
        return isInPlace(placed, index) && isCalledSame(placed, index);
    });
    matchBy(isAlike);
    matchBy(isCalledSame);
    matchBy(isInPlace);
    for (const MapRecord::PlacedObject &placed : m_record.objects) {
        if (const Key key(placed.layer, placed.position); !m_matches.contains(key))
            m_dropped.insert(key);
    }
}

tmx::Element SourceObjects::layerForNewObjects()
{
    if (m_newLayer.empty())
        m_newLayer = m_record.objects.empty() ? m_document.addLayer("objectgroup", "Objects")
                                              : m_document.layer(m_record.objects.back().layer);
    return m_newLayer;
}

ObjectPlacement SourceObjects::placementIn(tmx::Element layer) const
{
    const QPointF origin = m_record.frame.origin - tmx::offsetOf(layer) + m_moved;
    return {QTransform::fromTranslate(-m_shift.x, -m_shift.y) * m_record.frame.scale().inverted()
                * QTransform::fromTranslate(origin.x(), origin.y()),
            m_ids};
}

void SourceObjects::updateObject(const Match &match, Warnings &warnings)
{
    const MapRecord::PlacedObject &imported = *match.imported;
    const ObjectLayer &objects = m_world.settings.objects;
    const SceneObject &object = objects.objects[match.object];
    const tmx::Element element = m_document.object(imported.layer, imported.position);
    const TiledObject now =
        describeForTiled(object, objects, placementIn(element.parent()), warnings);
    if (now.name != imported.name)
        tmx::setText(element, "name", now.name);
    if (now.type != imported.type)
        tmx::setText(element, element.attribute("class").empty() ? "type" : "class", now.type);
    updateProperties(element, imported.properties, now, object, objects);
}

void SourceObjects::writeObject(std::size_t index, tmx::Element replaced, Warnings &warnings)
{
    const ObjectLayer &objects = m_world.settings.objects;
    tmx::Element layer = replaced.empty() ? layerForNewObjects() : replaced.parent();
    const ObjectPlacement placement = placementIn(layer);
    tmx::Element element = TmxDocument::append(layer, [&](QXmlStreamWriter &xml) {
        writeTiledObject(xml, objects, index, placement, warnings);
    });
    if (replaced.empty())
        return;
    layer.insert_move_after(element, replaced);
    // The map's own properties have types that the scene lacks, such as a file or a class.
    element.remove_child("properties");
    element.prepend_copy(replaced.child("properties"));
    updateProperties(element, propertiesOf(XmlNode::parse(tmx::textOf(element))),
                     describeForTiled(objects.objects[index], objects, placement, warnings),
                     objects.objects[index], objects);
}

} // namespace silt::cells
