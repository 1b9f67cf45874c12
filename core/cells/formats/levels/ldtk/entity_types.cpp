#include "core/cells/formats/levels/ldtk/entity_types.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/levels/tiled/scene_objects.h"

#include <cfloat>

namespace silt::cells::ldtk {
namespace {

using Enumerations = std::map<QString, std::vector<std::string>>;

/// Leaves out those that have more values than a choice can hold.
Enumerations enumerationsOf(const Project &project)
{
    Enumerations all;
    for (const auto &[list, prefix] :
         {std::pair("enums", "LocalEnum."), {"externalEnums", "ExternEnum."}}) {
        for (const JsonNode &definition : project.definitions(list)) {
            const std::vector<JsonNode> values = listIn(definition, "values");
            if (values.empty() || values.size() >= UserType::maxChoices)
                continue;
            std::vector<std::string> choices;
            for (const JsonNode &value : values)
                choices.push_back(value["id"].toString().toStdString());
            all[prefix + definition["identifier"].toString()] = choices;
        }
    }
    return all;
}

/// The default is kept as the editor's own value, such as `{"id": "V_Int", "params": [3]}`.
void takeDefault(const JsonNode &definition, UserType::Field &field)
{
    const std::optional<JsonNode> wrapped = given(definition, "defaultOverride");
    const std::vector<JsonNode> values =
        wrapped ? listIn(*wrapped, "params") : std::vector<JsonNode>();
    if (values.empty() || values.front().isNull())
        return;
    const JsonNode &value = values.front();
    if (field.kind() == UserType::Kind::Number)
        field.usual = std::clamp(value.toNumber(-DBL_MAX, DBL_MAX), -UserType::maxNumber,
                                 UserType::maxNumber);
    else if (field.kind() == UserType::Kind::Switch)
        field.usual = value.toBool();
    else if (field.kind() == UserType::Kind::Colour)
        field.usual = Rgb::unpack(static_cast<std::uint32_t>(value.toInteger(INT_MIN, UINT32_MAX)));
    else if (field.kind() == UserType::Kind::Text)
        field.usual = value.toString().toStdString();
    else if (field.kind() == UserType::Kind::Choice)
        field.usual = UserType::Choice{value.toString().toStdString()};
}

/// Returns nothing for a list or a tile, which no kind of field can hold.
std::optional<UserType::Field> fieldDefinedBy(const JsonNode &definition,
                                              const Enumerations &enumerations)
{
    static const QMap<QString, UserType::Kind> kinds{
        {"Int", UserType::Kind::Number},  {"Float", UserType::Kind::Number},
        {"Bool", UserType::Kind::Switch}, {"Color", UserType::Kind::Colour},
        {"Point", UserType::Kind::Point}, {"EntityRef", UserType::Kind::Reference}};
    const QString type = definition["__type"].toString();
    UserType::Field field{definition["identifier"].toString().toStdString(),
                          blankValueOf(kinds.value(type, UserType::Kind::Text))};
    if (type.startsWith("Array<") || type == "Tile" || field.name == "name")
        return std::nullopt;
    if (const auto values = enumerations.find(type); values != enumerations.end()) {
        field.choices = values->second;
        field.usual = UserType::Choice();
    }
    takeDefault(definition, field);
    // Without a default, an entity may have none of the values. No identifier can be a dash.
    if (!suitsField(field.usual, field))
        field.usual = UserType::Choice{*field.choices.insert(field.choices.begin(), "-")};
    return field;
}

bool definesOwnObject(const JsonNode &definition, const XmlNode &node)
{
    MapObject sample{.node = node, .type = definition["identifier"].toString()};
    for (const JsonNode &field : listIn(definition, "fieldDefs"))
        sample.properties[field["identifier"].toString()] = "1";
    return sample.properties.contains("silt_type")
           || sceneTypeOf(sample) != SceneObject::Type::Marker;
}

UserType typeDefinedBy(const JsonNode &definition, const Enumerations &enumerations,
                       const MapFrame &frame)
{
    const Point size = nearestCell(
        frame.scale().map(QPointF(numberIn(definition, "width"), numberIn(definition, "height"))));
    UserType type{.name = userTypeNameOf(definition["identifier"].toString()),
                  .size = {std::clamp(size.x, 1, maxSide), std::clamp(size.y, 1, maxSide)}};
    if (const std::optional<JsonNode> colour = given(definition, "color"))
        type.colour = colour->toColour();
    for (const JsonNode &each : listIn(definition, "fieldDefs")) {
        const std::optional<UserType::Field> field = type.fields.size() < UserType::maxFields
                                                         ? fieldDefinedBy(each, enumerations)
                                                         : std::nullopt;
        if (!field)
            continue;
        type.fields.push_back(*field);
        if (faultOfUserTypes({&type, 1}))
            type.fields.pop_back();
    }
    return type;
}

} // namespace

std::vector<UserType> entityTypesOf(const Project &project, const MapFrame &frame)
{
    const Enumerations enumerations = enumerationsOf(project);
    const XmlNode node = XmlNode::parse("<object/>");
    std::vector<UserType> types;
    for (const JsonNode &definition : project.definitions("entities")) {
        if (types.size() == UserType::maxPerScene || definesOwnObject(definition, node))
            continue;
        const UserType type = typeDefinedBy(definition, enumerations, frame);
        if (!type.name.empty() && !itemCalled(types, type.name))
            types.push_back(type);
    }
    return types;
}

} // namespace silt::cells::ldtk
