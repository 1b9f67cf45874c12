#include "core/cells/formats/levels/ldtk/entities.h"

#include <QXmlStreamWriter>
#include <cfloat>

namespace silt::cells::ldtk {
namespace {

void addField(const QString &name, const QString &type, const JsonNode &value,
              TiledProperties &properties)
{
    if (value.isNull())
        return;
    const auto addMembers = [&](std::initializer_list<const char *> keys) {
        for (const char *key : keys)
            properties[name + '.' + key] = TypedProperty::real({}, numberIn(value, key)).value;
    };
    if (type.startsWith("Array<") && type.endsWith('>')) {
        for (int index = 0; const JsonNode &item : value.items())
            addField(name + '.' + QString::number(index++), type.mid(6).chopped(1), item,
                     properties);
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

TiledProperties fieldsOf(const JsonNode &entity)
{
    TiledProperties properties;
    for (const JsonNode &field : listIn(entity, "fieldInstances")) {
        const QString name = field["__identifier"].toString();
        // A field's name cannot have a dot.
        const bool isSilts = name == "silt_type" || name == "silt_input";
        addField(isSilts ? QString(name).replace('_', '.') : name, field["__type"].toString(),
                 field["__value"], properties);
    }
    if (properties.contains("silt.input"))
        properties["silt.input.0"] = properties.take("silt.input");
    // LDtk gives the values of an enumeration a capital letter.
    if (properties.contains("silt.type"))
        properties["silt.type"] = properties["silt.type"].toLower();
    return properties;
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
        TiledProperties properties = fieldsOf(entity);
        const QString name = properties.take("name");
        result.objects.push_back(
            {.node = elementFor(textIn(entity, "iid"), type),
             .name = name.isEmpty() ? type : name,
             .type = type,
             .properties = properties,
             .box = {{-pivot.x() * size.width(), -pivot.y() * size.height()}, size},
             .position = pairIn(entity, "px")});
        if (given(entity, "__tile"))
            report.note({Tr::tr("pictures of entities"), {}, 1, Mapping::Fit::LeftOut});
    }
    return result;
}

} // namespace silt::cells::ldtk
