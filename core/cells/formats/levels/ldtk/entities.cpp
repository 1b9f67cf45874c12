#include "core/cells/formats/levels/ldtk/entities.h"
#include "core/cells/formats/levels/tiled/link_properties.h"

#include <QXmlStreamWriter>
#include <cfloat>

namespace silt::cells::ldtk {
namespace {

void addField(const QString &name, const QString &type, const JsonNode &value, MapObject &object)
{
    static const QMap<QString, QString> propertyTypes{{"Int", "int"},
                                                      {"Float", "float"},
                                                      {"Bool", "bool"},
                                                      {"Color", "color"},
                                                      {"EntityRef", entityPropertyType}};
    if (value.isNull())
        return;
    TiledProperties &properties = object.properties;
    object.propertyTypes[name] = propertyTypes.value(type);
    const auto addMembers = [&](std::initializer_list<const char *> keys) {
        for (const char *key : keys)
            properties[name + '.' + key] = TypedProperty::real({}, numberIn(value, key)).value;
    };
    if (type.startsWith("Array<") && type.endsWith('>')) {
        for (int index = 0; const JsonNode &item : value.items())
            addField(name + '.' + QString::number(index++), type.mid(6).chopped(1), item, object);
    } else if (type == "Int" || type == "Float") {
        properties[name] = TypedProperty::real({}, value.toNumber(-DBL_MAX, DBL_MAX)).value;
    } else if (type == "Bool") {
        properties[name] = value.toBool() ? "true" : "false";
    } else if (type == "Point") {
        addMembers({"cx", "cy"});
    } else if (type == "Tile") {
        addMembers({"x", "y", "w", "h"});
    } else {
        properties[name] = (type == "EntityRef" ? value["entityIid"] : value).toString();
    }
}

/// A point lies in the middle of its square.
void takeFieldsOf(const JsonNode &entity, double gridSize, MapObject &object)
{
    TiledProperties &properties = object.properties;
    for (const JsonNode &field : listIn(entity, "fieldInstances")) {
        QString name = field["__identifier"].toString();
        // A field's name cannot have a dot.
        if (name == "silt_type" || name == "silt_input")
            name.replace('_', '.');
        const QString type = field["__type"].toString();
        const JsonNode value = field["__value"];
        if (type != "Point" || value.isNull()) {
            addField(name, type, value, object);
            continue;
        }
        for (const auto &[axis, key] : {std::pair(".x", "cx"), {".y", "cy"}})
            properties[name + axis] =
                TypedProperty::real({}, std::floor((numberIn(value, key) + 0.5) * gridSize)).value;
    }
    if (properties.contains("silt.input"))
        properties["silt.input.0"] = properties.take("silt.input");
    // LDtk gives the values of an enumeration a capital letter.
    if (properties.contains("silt.type"))
        properties["silt.type"] = properties["silt.type"].toLower();
    const QString name = properties.take("name");
    object.name = name.isEmpty() ? object.type : name;
}

/// The element gives links their ids, and errors their place.
XmlNode elementFor(const QString &id, const QString &place)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.writeStartElement("object");
    xml.writeAttribute("id", xmlTextOf(id));
    xml.writeAttribute("place", xmlTextOf(place));
    xml.writeEndElement();
    return XmlNode::parse(text, "place");
}

} // namespace

MapLayer entitiesOf(const JsonNode &layer, ImportReport &report)
{
    MapLayer result{.node = elementFor({}, {}),
                    .type = MapLayer::Type::Objects,
                    .offset = offsetOf(layer),
                    .isVisible = isShown(layer)};
    for (const JsonNode &entity : listIn(layer, "entityInstances")) {
        const QString type = entity["__identifier"].toString();
        const QSizeF size(numberIn(entity, "width"), numberIn(entity, "height"));
        const QPointF pivot = given(entity, "__pivot") ? pairIn(entity, "__pivot") : QPointF();
        result.objects.push_back(
            {.node = elementFor(textIn(entity, "iid"), type),
             .type = type,
             .box = {{-pivot.x() * size.width(), -pivot.y() * size.height()}, size},
             .position = pairIn(entity, "px")});
        takeFieldsOf(entity, numberIn(layer, "__gridSize"), result.objects.back());
        if (given(entity, "__tile"))
            report.note({Tr::tr("pictures of entities"), {}, 1, Mapping::Fit::LeftOut});
    }
    return result;
}

} // namespace silt::cells::ldtk
