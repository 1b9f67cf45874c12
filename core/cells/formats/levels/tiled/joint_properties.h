#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/properties.h"

// A joint is a Tiled object with the property `joint`, so that a game's own ropes and springs stay
// markers.

namespace silt::cells {

std::optional<SceneObject::Type> jointTypeOf(const TiledProperties &properties);

std::vector<TypedProperty> jointPropertiesOf(const SceneObject &joint);
/// Returns every name that a joint's settings may have.
QStringList jointPropertyNames();

/// Moves a joint's settings out of its properties. An invalid one throws an `Error`.
void takeJointSettings(const XmlNode &node, TiledProperties &properties, SceneObject &joint);

} // namespace silt::cells
