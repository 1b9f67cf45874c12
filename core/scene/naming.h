#pragma once

#include <QString>

#include "core/scene/translation.h"
#include <algorithm>
#include <functional>

namespace silt {

using IsTaken = std::function<bool(const QString &)>;

/// `wish`, or else the first of "wish 2", "wish 3" and so on that is free.
QString unusedName(const QString &wish, const IsTaken &isTaken, const QString &separator = " ");

/// A free id that resembles a name, or else `fallback` if the name has no Latin letters.
QString unusedId(const QString &name, const QString &fallback, const IsTaken &isTaken);

/// For the names of a list of things.
template<typename List, typename Thing>
IsTaken isAmong(const List &list, std::string Thing::*name)
{
    return [&list, name](const QString &text) {
        return std::ranges::count(list, text.toStdString(), name) > 0;
    };
}

/// For a copy of one of some materials, in the user's language.
template<typename Material>
QString nameOfCopy(const std::string &original, const std::vector<Material> &materials)
{
    return unusedName(materialText(original), [&](const QString &name) {
        return std::ranges::any_of(
            materials, [&](const Material &each) { return materialText(each.name) == name; });
    });
}

} // namespace silt
