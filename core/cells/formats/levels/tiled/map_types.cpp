#include "core/cells/formats/levels/tiled/map_types.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/levels/tiled/map_frame.h"
#include "core/cells/formats/object_json.h"
#include "core/cells/formats/user_type_json.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

using FieldKind = UserType::Kind;

bool isNameOfOwnType(const QString &name)
{
    return textsOf(objectTypeSpellings).contains(name, Qt::CaseInsensitive);
}

std::optional<double> fieldNumberOf(const QString &text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::abs(number) <= UserType::maxNumber ? std::optional(number)
                                                               : std::nullopt;
}

/// Returns nothing if the field cannot hold the text. A reference is left as the id that it is.
std::optional<UserType::Value> fieldValueFrom(const QString &text, const UserType::Field &field)
{
    if (field.kind() == FieldKind::Text)
        return text.toStdString();
    // Tiled writes a colour that is not set as empty, and a reference as 0.
    if (text.isEmpty() || (field.kind() == FieldKind::Reference && text == "0"))
        return field.usual;
    if (field.kind() == FieldKind::Reference)
        return UserType::Reference{text.toStdString()};
    if (field.kind() == FieldKind::Number)
        return fieldNumberOf(text);
    if (field.kind() == FieldKind::Switch && (text == "true" || text == "false"))
        return text == "true";
    if (field.kind() == FieldKind::Colour) {
        const bool isOpaque = text.size() == 9 && text.startsWith("#ff", Qt::CaseInsensitive);
        return colourFromText(isOpaque ? '#' + text.right(6) : text);
    }
    const UserType::Value choice = UserType::Choice{text.toStdString()};
    return suitsField(choice, field) ? std::optional(choice) : std::nullopt;
}

FieldKind fieldKindOf(const QString &tiledType)
{
    static const QMap<QString, FieldKind> kinds{
        {"int", FieldKind::Number},       {"float", FieldKind::Number},
        {"bool", FieldKind::Switch},      {"color", FieldKind::Colour},
        {"object", FieldKind::Reference}, {entityPropertyType, FieldKind::Reference}};
    return kinds.value(tiledType, FieldKind::Text);
}

/// A field is text as soon as one of its values is of another kind than the rest.
void learnField(const QString &name, const QString &value, FieldKind kind, UserType &type)
{
    const std::string own = name.toStdString();
    auto field = std::ranges::find(type.fields, own, &UserType::Field::name);
    if (field == type.fields.end()) {
        if (type.fields.size() == UserType::maxFields || name.isEmpty()
            || name.startsWith("silt.", Qt::CaseInsensitive) || itemCalled(type.fields, own))
            return;
        field = type.fields.insert(field, UserType::Field{own, blankValueOf(kind)});
    }
    if (field->kind() != kind || !fieldValueFrom(value, *field))
        field->usual = std::string();
}

std::optional<UserType::Value> takePoint(const QString &name, const QTransform &toCells,
                                         Point corner, TiledProperties &properties)
{
    const std::optional<double> x = fieldNumberOf(properties.value(name + ".x"));
    const std::optional<double> y = fieldNumberOf(properties.value(name + ".y"));
    if (!x || !y)
        return std::nullopt;
    const Point offset = nearestCell(toCells.map(QPointF(*x, *y))) - corner;
    if (std::max(std::abs(offset.x), std::abs(offset.y)) > maxFieldOffset)
        return std::nullopt;
    properties.remove(name + ".x");
    properties.remove(name + ".y");
    return offset;
}

std::optional<UserType::Value> takePlainValue(const UserType::Field &field, const MapLinks &links,
                                              TiledProperties &properties)
{
    const QString name = QString::fromStdString(field.name);
    std::optional<UserType::Value> value =
        properties.contains(name) ? fieldValueFrom(properties[name], field) : std::nullopt;
    if (!value)
        return std::nullopt;
    properties.remove(name);
    if (auto *target = std::get_if<UserType::Reference>(&*value); target && !target->name.empty())
        target->name = links.nameOfId(QString::fromStdString(target->name));
    return value;
}

} // namespace

std::string userTypeNameOf(const QString &className)
{
    return className.toStdString() + (isNameOfOwnType(className) ? "_" : "");
}

QString classNameOf(const std::string &userType)
{
    const QString name = QString::fromStdString(userType);
    return name.endsWith('_') && isNameOfOwnType(name.chopped(1)) ? name.chopped(1) : name;
}

std::vector<UserType> takeDeclaredTypes(const XmlNode &map, TiledProperties &properties)
{
    const QByteArray text = properties.take(typesKey).toUtf8();
    try {
        return text.isEmpty() ? std::vector<UserType>() : readUserTypes(JsonNode::parse(text));
    } catch (const Error &error) {
        map.fail(typesKey + (": " + error.message()));
    }
}

MapTypes::MapTypes(std::vector<UserType> declared)
    : m_types(std::move(declared))
    , m_declared(std::ssize(m_types))
{
}

void MapTypes::learnFrom(const MapObject &marker, Size size)
{
    const std::string name = userTypeNameOf(marker.type);
    UserType *type = itemCalled(m_types, name);
    if (!type) {
        if (name.empty() || m_types.size() == UserType::maxPerScene)
            return;
        type = &m_types.emplace_back(UserType{name});
        if (size.area() > 1)
            type->size = size;
    }
    if (type - m_types.data() < m_declared || type->name != name)
        return;
    // As fields, the items of a long list would give the shorter lists blank items.
    static const QRegularExpression listItem(R"(\.\d+(\.|$))");
    for (const auto &[key, value] : marker.properties.asKeyValueRange()) {
        if (!key.contains(listItem))
            learnField(key, value, fieldKindOf(marker.propertyTypes.value(key)), *type);
    }
}

bool MapTypes::takeFields(const MapObject &marker, const QTransform &toCells, const MapLinks &links,
                          TiledProperties &properties, SceneObject &object) const
{
    const auto type = std::ranges::find(m_types, userTypeNameOf(marker.type), &UserType::name);
    if (type == m_types.end())
        return false;
    std::vector<UserType::Value> values;
    for (const UserType::Field &field : type->fields) {
        const std::optional<UserType::Value> value =
            field.kind() == FieldKind::Point ? takePoint(QString::fromStdString(field.name),
                                                         toCells, object.box.corner, properties)
                                             : takePlainValue(field, links, properties);
        values.push_back(value.value_or(field.usual));
    }
    object.userType = type->name;
    setFieldValues(object, type->fields, values);
    return true;
}

} // namespace silt::cells
