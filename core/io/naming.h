#pragma once

#include "core/io/translation.h"

#include <QString>
#include <algorithm>
#include <functional>

namespace silt {

using IsTaken = std::function<bool(const QString &)>;

/// Returns `wish` if it is free, or else the first free name of "wish 2", "wish 3" and so on.
QString unusedName(const QString &wish, const IsTaken &isTaken, const QString &separator = " ");

/// Returns a free id based on `name`, or on `fallback` if the name has no Latin letters.
QString unusedId(const QString &name, const QString &fallback, const IsTaken &isTaken);

/// Returns a test of whether an item of the list has a given name. It refers to the list.
template<typename List, typename Thing>
IsTaken isAmong(const List &list, std::string Thing::*name)
{
    return [&list, name](const QString &text) {
        return std::ranges::count(list, text.toStdString(), name) > 0;
    };
}

/// Returns an unused name, in the user's language, for a copy of a material.
template<typename Material>
QString nameOfCopy(const std::string &original, const std::vector<Material> &materials)
{
    return unusedName(materialText(original), [&](const QString &name) {
        return std::ranges::any_of(
            materials, [&](const Material &each) { return materialText(each.name) == name; });
    });
}

} // namespace silt
