#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/properties.h"

namespace silt::cells {

/// Returns every field of an object's user type. Tiled has no type for a point, so that becomes
/// `NAME.x` and `NAME.y`, in the map's pixels.
std::vector<TypedProperty> fieldPropertiesOf(const SceneObject &object, const ObjectLayer &layer,
                                             const ObjectPlacement &placement);

/// Writes the element that makes an object a polyline or a polygon.
void writeTiledPoints(QXmlStreamWriter &xml, const SceneObject &object,
                      const ObjectPlacement &placement);

} // namespace silt::cells
