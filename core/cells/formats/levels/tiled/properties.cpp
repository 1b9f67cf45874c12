#include "core/cells/formats/levels/tiled/properties.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

/// Adds the properties of a map, layer, tile or object, or the members of a property.
void addProperties(const XmlNode &owner, const QString &prefix, int depth,
                   QString (*textOf)(const XmlNode &), TiledProperties &all)
{
    if (depth > maxTiledDepth)
        owner.fail(Tr::tr("it is nested more than %1 levels deep").arg(maxTiledDepth));
    const auto add = [&](const XmlNode &property, const QString &name) {
        if (property.child("properties") || property.child("item"))
            addProperties(property, prefix + name + '.', depth + 1, textOf, all);
        else if (property["type"] != "class" && property["type"] != "list")
            all[prefix + name] = textOf(property);
    };
    for (const XmlNode &list : owner.children("properties")) {
        for (const XmlNode &property : list.children("property"))
            add(property, property["name"]);
    }
    for (int index = 0; const XmlNode &item : owner.children("item"))
        add(item, QString::number(index++));
}

} // namespace

TiledProperties propertiesOf(const XmlNode &owner)
{
    TiledProperties properties;
    const auto valueOf = [](const XmlNode &property) {
        return property.has("value") ? property["value"] : QString::fromUtf8(property.text());
    };
    addProperties(owner, {}, 0, valueOf, properties);
    return properties;
}

TiledProperties propertyTypesOf(const XmlNode &owner)
{
    TiledProperties types;
    addProperties(owner, {}, 0, [](const XmlNode &property) { return property["type"]; }, types);
    return types;
}

QString classOf(const XmlNode &owner)
{
    return owner[owner["class"].isEmpty() ? "type" : "class"];
}

TypedProperty TypedProperty::whole(const QString &name, int value)
{
    return {name, QString::number(value), "int"};
}

TypedProperty TypedProperty::real(const QString &name, double value)
{
    return {name, QString::number(value, 'f', QLocale::FloatingPointShortest), "float"};
}

void writeNumbers(QXmlStreamWriter &xml,
                  std::initializer_list<std::pair<const char *, int>> numbers)
{
    for (const auto &[name, number] : numbers)
        xml.writeAttribute(name, QString::number(number));
}

void writeTiledProperties(QXmlStreamWriter &xml, const std::vector<TypedProperty> &properties)
{
    xml.writeStartElement("properties");
    for (const auto &[name, value, type] : properties) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", xmlTextOf(name));
        xml.writeAttribute("type", type);
        xml.writeAttribute("value", xmlTextOf(value));
    }
    xml.writeEndElement();
}

} // namespace silt::cells
