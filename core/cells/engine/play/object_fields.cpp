#include "core/cells/engine/play/object_fields.h"

#include <array>
#include <charconv>

namespace silt::cells {
namespace {

/// Spells the value of a field in the same way in every locale.
struct FieldSpeller
{
    std::string operator()(double number) const
    {
        std::array<char, 32> digits{};
        return {digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
    }
    std::string operator()(bool isOn) const { return isOn ? "true" : "false"; }
    std::string operator()(const std::string &text) const { return text; }
    std::string operator()(const UserType::Choice &choice) const { return choice.name; }
    std::string operator()(const UserType::Reference &reference) const { return reference.name; }
    std::string operator()(Rgb colour) const
    {
        constexpr std::string_view digits = "0123456789abcdef";
        std::string text = "#";
        for (const int channel : {colour.red, colour.green, colour.blue})
            text += {digits[channel / 16], digits[channel % 16]};
        return text;
    }
    std::string operator()(Point offset) const
    {
        return std::to_string(corner.x + offset.x) + ',' + std::to_string(corner.y + offset.y);
    }

    Point corner;
};

} // namespace

UserType::Value blankValueOf(UserType::Kind kind)
{
    const std::array<UserType::Value, std::variant_size_v<UserType::Value>> blanks{
        0.0,
        false,
        std::string(),
        UserType::Choice(),
        Rgb{255, 255, 255},
        Point(),
        UserType::Reference()};
    return blanks[static_cast<std::size_t>(kind)];
}

bool suitsField(const UserType::Value &value, const UserType::Field &field)
{
    const auto *choice = std::get_if<UserType::Choice>(&value);
    return value.index() == field.usual.index()
           && (!choice || std::ranges::count(field.choices, choice->name) > 0);
}

std::span<const UserType::Field> fieldsOf(const SceneObject &object, const ObjectLayer &layer)
{
    const UserType *type = object.userType.empty() ? nullptr : layer.userType(object.userType);
    return type ? type->fields : std::span<const UserType::Field>();
}

const UserType::Value &fieldValueOf(const SceneObject &object, const UserType::Field &field)
{
    const auto found = std::ranges::find(object.settings, field.name, &UserType::Setting::field);
    return found != object.settings.end() ? found->value : field.usual;
}

void setFieldValues(SceneObject &object, std::span<const UserType::Field> fields,
                    std::span<const UserType::Value> values)
{
    object.settings.clear();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (values[index] != fields[index].usual && suitsField(values[index], fields[index]))
            object.settings.push_back({fields[index].name, values[index]});
    }
}

void setFieldValue(SceneObject &object, std::span<const UserType::Field> fields, std::size_t index,
                   const UserType::Value &value)
{
    std::vector<UserType::Value> values;
    for (const UserType::Field &field : fields)
        values.push_back(fieldValueOf(object, field));
    values[index] = value;
    setFieldValues(object, fields, values);
}

bool refersTo(const SceneObject &object, const std::string &name)
{
    return std::ranges::any_of(object.settings, [&](const UserType::Setting &setting) {
        const auto *reference = std::get_if<UserType::Reference>(&setting.value);
        return reference && reference->name == name;
    });
}

std::optional<std::size_t> objectCalled(const ObjectLayer &layer, const std::string &name)
{
    if (name.empty() || std::ranges::count(layer.objects, name, &SceneObject::name) != 1)
        return std::nullopt;
    return std::ranges::find(layer.objects, name, &SceneObject::name) - layer.objects.begin();
}

std::vector<SceneObject::Property> propertiesForGame(const SceneObject &object,
                                                     const ObjectLayer &layer)
{
    const FieldSpeller speller{object.box.corner};
    std::vector<SceneObject::Property> all;
    for (const UserType::Field &field : fieldsOf(object, layer))
        all.push_back({field.name, std::visit(speller, fieldValueOf(object, field))});
    if (object.hasPoints()) {
        std::string text;
        for (const Point point : object.points) {
            if (!text.empty())
                text += ' ';
            text += speller(point);
        }
        all.push_back(
            {object.type == SceneObject::Type::Path ? "silt.path" : "silt.polygon", text});
    }
    all.insert(all.end(), object.properties.begin(), object.properties.end());
    return all;
}

} // namespace silt::cells
