#pragma once

#include "core/cells/formats/levels/tiled/properties.h"

#include <functional>
#include <pugixml.hpp>

// These functions change the properties of an element of a `TmxDocument`.
namespace silt::cells::tmx {

/// Sets the properties, and removes those others for whose names `isReplaced` holds.
void setProperties(pugi::xml_node owner, const std::vector<TypedProperty> &properties,
                   const std::function<bool(const QString &)> &isReplaced);

/// Sets and removes properties by the names that an import gives them. One that is there already
/// keeps its place in its class or list, and its type if that can hold the value.
void changeProperties(pugi::xml_node owner, const std::vector<TypedProperty> &changed,
                      const QStringList &removed);

} // namespace silt::cells::tmx
