#pragma once

#include "core/base/scenery.h"
#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/properties.h"

// Lamps and a scene's daylight travel as properties. Invalid ones throw an `Error` that points to
// the node.

namespace silt::cells {

/// A game's own lamps stay markers, unless they have a brightness that a scene's lamp could have.
bool describesLamp(const QString &type, const TiledProperties &properties);
std::vector<TypedProperty> lampPropertiesOf(const SceneObject &lamp);
void takeLampSettings(const XmlNode &node, TiledProperties &properties, SceneObject &lamp);

std::vector<TypedProperty> sceneryPropertiesOf(const Scenery &scenery);
void takeScenery(const XmlNode &map, TiledProperties &properties, Scenery &scenery);

} // namespace silt::cells
