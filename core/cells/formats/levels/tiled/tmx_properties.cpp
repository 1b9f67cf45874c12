#include "core/cells/formats/levels/tiled/tmx_properties.h"

#include "core/cells/formats/levels/tiled/tmx_elements.h"

#include <QColor>

namespace silt::cells::tmx {
namespace {

Element propertyListOf(Element owner)
{
    const Element list = owner.child("properties");
    return list.empty() ? owner.prepend_child("properties") : list;
}

void appendProperty(Element owner, const QString &name, const TypedProperty &property)
{
    const Element element = propertyListOf(owner).append_child("property");
    setText(element, "name", name);
    setText(element, "type", property.type);
    setText(element, "value", property.value);
}

void removeEmptyList(Element owner)
{
    if (owner.child("properties").first_child().empty())
        owner.remove_child("properties");
}

/// A class or a list is entered with a dot after its name.
void collectProperties(Element owner, const QString &prefix, int depth, QMap<QString, Element> &all)
{
    const auto add = [&](Element property, const QString &name) {
        const bool hasMembers = !property.child("properties").empty()
                                || !property.child("item").empty()
                                || qstrcmp(property.attribute("type").value(), "class") == 0;
        all[prefix + name + (hasMembers ? "." : "")] = property;
        if (hasMembers && depth < maxTiledDepth)
            collectProperties(property, prefix + name + '.', depth + 1, all);
    };
    for (const Element property : owner.child("properties").children("property"))
        add(property, QString::fromUtf8(property.attribute("name").value()));
    for (int index = 0; const Element item : owner.children("item"))
        add(item, QString::number(index++));
}

bool canHold(const QString &type, const TypedProperty &property)
{
    bool isNumber = false;
    if (type == "int" || type == "object")
        property.value.toInt(&isNumber);
    else if (type == "float")
        property.value.toDouble(&isNumber);
    return isNumber || type == property.type
           || (type == "file" && qstrcmp(property.type, "string") == 0)
           || (type == "bool" && (property.value == "true" || property.value == "false"))
           || (type == "color" && property.value.startsWith('#')
               && QColor(property.value).isValid());
}

void changeValue(Element element, const TypedProperty &property)
{
    if (!canHold(element.attribute("type").as_string("string"), property)) {
        setText(element, "type", property.type);
        element.remove_attribute("propertytype");
    }
    element.remove_children();
    setText(element, "value", property.value);
}

} // namespace

void setProperties(Element owner, const std::vector<TypedProperty> &properties,
                   const std::function<bool(const QString &)> &isReplaced)
{
    Element list = owner.child("properties");
    for (Element next = list.first_child(); !next.empty();) {
        const Element property = std::exchange(next, next.next_sibling());
        if (isReplaced(QString::fromUtf8(property.attribute("name").value())))
            list.remove_child(property);
    }
    for (const TypedProperty &property : properties)
        appendProperty(owner, property.name, property);
    removeEmptyList(owner);
}

void changeProperties(Element owner, const std::vector<TypedProperty> &changed,
                      const QStringList &removed)
{
    QMap<QString, Element> all;
    collectProperties(owner, {}, 0, all);
    // A name that ends in a dot is a class's, or that of a property which is set anew.
    const auto valueCalled = [&](const QString &name) {
        return name.endsWith('.') ? Element() : all.value(name);
    };
    for (const TypedProperty &property : changed) {
        const qsizetype member = property.name.lastIndexOf('.') + 1;
        const Element holder = all.value(property.name.left(member));
        if (const Element own = valueCalled(property.name); !own.empty())
            changeValue(own, property);
        else if (member > 0 && qstrcmp(holder.attribute("type").value(), "class") == 0)
            appendProperty(holder, property.name.mid(member), property);
        else
            appendProperty(owner, property.name, property);
    }
    for (const QString &name : removed) {
        const Element own = valueCalled(name);
        own.parent().remove_child(own);
    }
    removeEmptyList(owner);
}

} // namespace silt::cells::tmx
