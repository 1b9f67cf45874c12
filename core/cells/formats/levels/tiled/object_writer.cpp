#include "core/cells/formats/levels/tiled/object_writer.h"

#include "core/cells/formats/levels/tiled/field_properties.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/joint_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/object_json.h"

#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

struct Description
{
    QString type;
    std::vector<TypedProperty> properties;
    QStringList takenNames; ///< includes the names of settings that are unset
};

Description settingsOf(const SceneObject &object)
{
    const TypedProperty material{"material", QString::fromStdString(object.material)};
    if (object.takesUserType())
        return {};
    if (isGameObject(object.type))
        return {spell(objectTypeSpellings, object.type)};
    if (object.isJoint()) {
        const std::vector<TypedProperty> settings = jointPropertiesOf(object);
        return {settings.front().value, settings, jointPropertyNames()};
    }
    if (object.type == SceneObject::Type::Lamp)
        return {"lamp", lampPropertiesOf(object), {"brightness", "colour"}};
    if (object.type == SceneObject::Type::Gate)
        return {
            "gate", {material, TypedProperty::whole("opens", object.opens)}, {"material", "opens"}};
    Description emitter{"emitter",
                        {material, TypedProperty::real("rate", object.rate),
                         TypedProperty::real("direction", object.direction),
                         TypedProperty::real("speed", object.speed),
                         TypedProperty::whole("start", object.start)},
                        {"material", "rate", "direction", "speed", "start", "end"}};
    if (object.end)
        emitter.properties.push_back(TypedProperty::whole("end", *object.end));
    return emitter;
}

} // namespace

TiledProperties TiledObject::values() const
{
    TiledProperties all;
    for (const TypedProperty &property : properties)
        all[property.name] = property.value;
    return all;
}

TiledObject describeForTiled(const SceneObject &object, const ObjectLayer &layer,
                             const ObjectPlacement &placement, Warnings &warnings)
{
    Description result = settingsOf(object);
    for (const TypedProperty &field : fieldPropertiesOf(object, layer, placement)) {
        result.properties.push_back(field);
        result.takenNames.append(field.name);
    }
    std::ranges::copy(gamePropertiesOf(object), std::back_inserter(result.properties));
    std::ranges::copy(linkPropertiesOf(object, layer, placement.ids),
                      std::back_inserter(result.properties));
    TiledProperties own = TiledObject{.properties = result.properties}.values();
    for (const auto &[name, value] : object.properties)
        own[QString::fromStdString(name)] = QString::fromStdString(value);
    // With such a class, a marker would come back as an emitter, a gate or a lamp.
    const auto wouldAct = [&](const QString &type) {
        return describesLamp(type, own)
               || (!own.value("material").isEmpty()
                   && QStringList{"emitter", "gate"}.contains(type.trimmed().toLower()));
    };
    if (const QString type = classNameOf(object.userType); !type.isEmpty())
        result.type = wouldAct(type) ? QString::fromStdString(object.userType) : type;
    for (const SceneObject::Property &property : object.properties) {
        const QString wanted = QString::fromStdString(property.name);
        const QString value = QString::fromStdString(property.value);
        if (wanted == "class" && result.type.isEmpty() && !value.isEmpty() && !wouldAct(value)) {
            result.type = value;
            continue;
        }
        QString name = wanted;
        // The mark goes after the first part, as that says whether it belongs to a setting.
        if (isGameSetting(object, name) || isLinkProperty(name))
            name.insert(name.section('.', 0, 0).size(), '_');
        while (result.takenNames.contains(name))
            name += '_';
        if (name != wanted)
            warnings.append(Tr::tr("The property “%1” of “%2” is written as “%3”, as its name is "
                                   "taken by a setting or another property.")
                                .arg(wanted, QString::fromStdString(object.name), name));
        result.takenNames.append(name);
        result.properties.push_back({name, value});
    }
    for (TypedProperty &property : result.properties)
        property = {xmlTextOf(property.name), xmlTextOf(property.value), property.type};
    return {xmlTextOf(QString::fromStdString(object.name)), xmlTextOf(result.type),
            result.properties};
}

void writeTiledObject(QXmlStreamWriter &xml, const ObjectLayer &layer, std::size_t index,
                      const ObjectPlacement &placement, Warnings &warnings)
{
    const SceneObject &object = layer.objects[index];
    const TiledObject description = describeForTiled(object, layer, placement, warnings);
    xml.writeStartElement("object");
    xml.writeAttribute("id", QString::number(placement.ids[index]));
    xml.writeAttribute("name", description.name);
    xml.writeAttribute("type", description.type);
    const Point corner = object.box.corner;
    const Size size = object.hasPoints() ? Size() : object.box.size;
    const QRectF pixels =
        placement.toPixels.mapRect(QRectF(corner.x, corner.y, size.width, size.height));
    for (const auto &[name, length] : {std::pair("x", pixels.x()),
                                       {"y", pixels.y()},
                                       {"width", pixels.width()},
                                       {"height", pixels.height()}})
        xml.writeAttribute(name, TypedProperty::real({}, length).value);
    writeTiledProperties(xml, description.properties);
    if (object.hasPoints())
        writeTiledPoints(xml, object, placement);
    xml.writeEndElement();
}

} // namespace silt::cells
