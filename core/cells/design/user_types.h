#pragma once

#include "core/cells/engine/play/objects.h"

#include <QString>
#include <algorithm>

namespace silt::cells {

/// Returns a sentence on the first thing that is wrong with a list of types, if anything is.
std::optional<QString> faultOfUserTypes(std::span<const UserType> types);
/// Names of types, and of fields, are the same whatever their letter case.
bool isSameName(const std::string &first, const std::string &second);

/// Returns the type, field or property of that name in a list, or null.
auto *itemCalled(auto &items, const std::string &name)
{
    const auto found =
        std::ranges::find_if(items, [&](const auto &item) { return isSameName(item.name, name); });
    return found != items.end() ? &*found : nullptr;
}

/// A type as it is to be, with the names that it and its fields have had. Those of new ones are
/// empty.
struct RevisedType
{
    static RevisedType of(const UserType &type);

    UserType type;
    std::string formerName;
    std::vector<std::string> formerFields;
};

/// Replaces the types. Values follow a renamed type, field or choice, and go with a removed one.
ObjectLayer withUserTypes(ObjectLayer layer, std::span<const RevisedType> types);

/// Gives an object another type, or none for null. It keeps the values of its `former` fields that
/// suit a field of the same name.
void retype(SceneObject &object, std::span<const UserType::Field> former, const UserType *type);

} // namespace silt::cells
