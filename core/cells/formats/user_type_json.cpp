#include "core/cells/formats/user_type_json.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

constexpr std::array<Spelling<UserType::Kind>, 7> fieldKindSpellings{
    {{UserType::Kind::Number, "number"},
     {UserType::Kind::Switch, "switch"},
     {UserType::Kind::Text, "text"},
     {UserType::Kind::Choice, "choice"},
     {UserType::Kind::Colour, "colour"},
     {UserType::Kind::Point, "point"},
     {UserType::Kind::Reference, "reference"}}};

UserType::Value readFieldValue(const JsonNode &node, const UserType::Field &field)
{
    switch (field.kind()) {
    case UserType::Kind::Number:
        return node.toNumber(-UserType::maxNumber, UserType::maxNumber);
    case UserType::Kind::Switch:
        return node.toBool();
    case UserType::Kind::Text:
        return node.toString().toStdString();
    case UserType::Kind::Colour:
        return node.toColour();
    case UserType::Kind::Point: {
        const std::vector<JsonNode> parts = node.items(2, 2);
        return Point{parts[0].toInt(-maxFieldOffset, maxFieldOffset),
                     parts[1].toInt(-maxFieldOffset, maxFieldOffset)};
    }
    case UserType::Kind::Reference:
        return UserType::Reference{node.toString().toStdString()};
    case UserType::Kind::Choice:
        break;
    }
    const UserType::Choice choice{node.toString().toStdString()};
    if (!suitsField(choice, field))
        node.fail(Tr::tr("“%1” is not among the field’s choices").arg(node.toString().left(40)));
    return choice;
}

struct FieldValueWriter
{
    Json operator()(const auto &plain) const { return plain; }
    Json operator()(const UserType::Choice &choice) const { return choice.name; }
    Json operator()(const UserType::Reference &reference) const { return reference.name; }
    Json operator()(Rgb colour) const { return toText(colour); }
    Json operator()(Point point) const { return Json::list({point.x, point.y}); }
};

UserType::Field readUserField(const JsonNode &node)
{
    UserType::Field field{node["name"].toString().toStdString(),
                          blankValueOf(node["kind"].toEnum(fieldKindSpellings))};
    if (field.kind() == UserType::Kind::Choice) {
        for (const JsonNode &choice : node["choices"].items(1, UserType::maxChoices))
            field.choices.push_back(choice.toString().toStdString());
        field.usual = UserType::Choice{field.choices.front()};
    }
    // A type may serve many scenes, so it cannot name an object of one.
    if (const std::optional<JsonNode> usual =
            field.kind() != UserType::Kind::Reference ? node.find("default") : std::nullopt)
        field.usual = readFieldValue(*usual, field);
    return field;
}

Json writeUserField(const UserType::Field &field)
{
    Json json =
        Json::object({{"name", field.name}, {"kind", spell(fieldKindSpellings, field.kind())}});
    if (field.kind() == UserType::Kind::Choice)
        json.add("choices", Json::listOf(field.choices, std::identity()));
    if (field.kind() != UserType::Kind::Reference)
        json.add("default", std::visit(FieldValueWriter(), field.usual));
    return json;
}

UserType readUserType(const JsonNode &node)
{
    UserType type{node["name"].toString().toStdString()};
    if (const std::optional<JsonNode> colour = node.find("colour"))
        type.colour = colour->toColour();
    if (const std::optional<JsonNode> size = node.find("size")) {
        const std::vector<JsonNode> sides = size->items(2, 2);
        type.size = {sides[0].toInt(1, maxSide), sides[1].toInt(1, maxSide)};
    }
    if (const std::optional<JsonNode> fields = node.find("fields")) {
        for (const JsonNode &field : fields->items(0, UserType::maxFields))
            type.fields.push_back(readUserField(field));
    }
    return type;
}

} // namespace

std::vector<UserType> readUserTypes(const JsonNode &node)
{
    std::vector<UserType> types;
    for (const JsonNode &item : node.items(0, UserType::maxPerScene))
        types.push_back(readUserType(item));
    if (const std::optional<QString> fault = faultOfUserTypes(types))
        node.fail(*fault);
    return types;
}

Json writeUserTypes(std::span<const UserType> types)
{
    return Json::listOf(types, [](const UserType &type) {
        return Json::object({{"name", type.name},
                             {"colour", toText(type.colour)},
                             {"size", Json::list({type.size.width, type.size.height})},
                             {"fields", Json::listOf(type.fields, writeUserField)}});
    });
}

void readUserFields(const JsonNode &item, const ObjectLayer &layer, SceneObject &object)
{
    const std::optional<JsonNode> name =
        object.takesUserType() ? item.find("user_type") : std::nullopt;
    if (!name)
        return;
    object.userType = name->toString().toStdString();
    if (!layer.userType(object.userType))
        name->fail(Tr::tr("there is no type “%1”").arg(name->toString().left(40)));
    const std::span<const UserType::Field> fields = fieldsOf(object, layer);
    const std::optional<JsonNode> values = item.find("fields");
    if (!values)
        return;
    for (const auto &[key, value] : values->members()) {
        const UserType::Field *field = itemCalled(fields, key.toStdString());
        if (!field)
            value.fail(Tr::tr("the object’s type has no such field"));
        setFieldValue(object, fields, field - fields.data(), readFieldValue(value, *field));
    }
}

void writeUserFields(const SceneObject &object, Json &item)
{
    if (object.userType.empty())
        return;
    item.add("user_type", object.userType);
    Json values = Json::object();
    for (const auto &[field, value] : object.settings)
        values.add(QString::fromStdString(field), std::visit(FieldValueWriter(), value));
    if (!object.settings.empty())
        item.add("fields", std::move(values));
}

} // namespace silt::cells
