#include "core/cells/design/user_types.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/properties/object_types.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

/// Whether an item that comes before `item` in its list has the same name.
template<typename Item>
bool repeatsName(const Item &item, std::span<const Item> list)
{
    return std::any_of(list.data(), &item,
                       [&](const Item &earlier) { return isSameName(earlier.name, item.name); });
}

std::optional<QString> faultOfField(const UserType::Field &field, const UserType &type)
{
    const QString name = QString::fromStdString(field.name);
    const QString owner = QString::fromStdString(type.name);
    if (name.isEmpty())
        return Tr::tr("A field of “%1” has no name.").arg(owner);
    if (name.startsWith("silt.", Qt::CaseInsensitive))
        return Tr::tr("Names that begin with “silt.” are kept for Silt.");
    if (repeatsName<UserType::Field>(field, type.fields))
        return Tr::tr("“%1” has two fields called “%2”.").arg(owner, name);
    if (field.kind() != UserType::Kind::Choice)
        return std::nullopt;
    const auto isUnclear = [&](const std::string &choice) {
        return choice.empty() || choice.find(',') != std::string::npos
               || std::ranges::count(field.choices, choice) > 1;
    };
    if (field.choices.empty() || field.choices.size() > UserType::maxChoices
        || std::ranges::any_of(field.choices, isUnclear))
        return Tr::tr("The field “%1” of “%2” needs from 1 to %3 different choices, with no comma "
                      "in any.")
            .arg(name, owner, QString::number(UserType::maxChoices));
    return std::nullopt;
}

/// A choice counts as renamed if a new one has taken its place in the list.
UserType::Value followed(UserType::Value value, const UserType::Field &before,
                         const UserType::Field &after)
{
    auto *choice = std::get_if<UserType::Choice>(&value);
    if (!choice || suitsField(value, after) || before.choices.size() != after.choices.size())
        return value;
    const auto place = std::ranges::find(before.choices, choice->name) - before.choices.begin();
    if (place < std::ssize(after.choices)
        && std::ranges::count(before.choices, after.choices[place]) == 0)
        choice->name = after.choices[place];
    return value;
}

void revise(SceneObject &object, std::span<const UserType::Field> before,
            const RevisedType &revised)
{
    std::vector<UserType::Value> values;
    for (const UserType::Field &field : revised.type.fields) {
        const std::string &name = revised.formerFields[values.size()];
        const auto former = std::ranges::find(before, name, &UserType::Field::name);
        const auto own = std::ranges::find(object.settings, name, &UserType::Setting::field);
        values.push_back(former != before.end() && own != object.settings.end()
                             ? followed(own->value, *former, field)
                             : field.usual);
    }
    object.userType = revised.type.name;
    setFieldValues(object, revised.type.fields, values);
}

} // namespace

bool isSameName(const std::string &first, const std::string &second)
{
    return QString::fromStdString(first).compare(QString::fromStdString(second),
                                                 Qt::CaseInsensitive)
           == 0;
}

std::optional<QString> faultOfUserTypes(std::span<const UserType> types)
{
    for (const UserType &type : types) {
        const QString name = QString::fromStdString(type.name);
        if (name.isEmpty())
            return Tr::tr("A type has no name.");
        if (std::ranges::any_of(objectTypeNames,
                                [&](const char *own) { return isSameName(own, type.name); }))
            return Tr::tr("“%1” is the name of one of Silt’s own types.").arg(name);
        if (repeatsName(type, types))
            return Tr::tr("Two types are called “%1”.").arg(name);
        for (const UserType::Field &field : type.fields) {
            if (std::optional<QString> fault = faultOfField(field, type))
                return fault;
        }
    }
    return std::nullopt;
}

RevisedType RevisedType::of(const UserType &type)
{
    RevisedType revised{type, type.name};
    for (const UserType::Field &field : type.fields)
        revised.formerFields.push_back(field.name);
    return revised;
}

ObjectLayer withUserTypes(ObjectLayer layer, std::span<const RevisedType> types)
{
    for (SceneObject &object : layer.objects) {
        const auto revised = std::ranges::find(types, object.userType, &RevisedType::formerName);
        if (object.userType.empty() || revised == types.end())
            retype(object, {}, nullptr);
        else
            revise(object, fieldsOf(object, layer), *revised);
    }
    layer.types.clear();
    for (const RevisedType &revised : types)
        layer.types.push_back(revised.type);
    return layer;
}

void retype(SceneObject &object, std::span<const UserType::Field> former, const UserType *type)
{
    const std::span<const UserType::Field> fields =
        type ? type->fields : std::span<const UserType::Field>();
    std::vector<UserType::Value> values;
    for (const UserType::Field &field : fields) {
        const auto twin = std::ranges::find(former, field.name, &UserType::Field::name);
        values.push_back(twin != former.end() ? fieldValueOf(object, *twin) : field.usual);
    }
    object.userType = type ? type->name : std::string();
    setFieldValues(object, fields, values);
}

} // namespace silt::cells
