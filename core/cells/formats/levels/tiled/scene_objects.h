#pragma once

#include "core/cells/formats/levels/stand_ins.h"
#include "core/cells/formats/levels/tiled/map_record.h"

// Emitters and gates are recognised by their class, and have their settings as properties. Joints
// and the parts of a game have a property that says what they are. Any other object is a marker, a
// path or a polygon.
namespace silt::cells {

SceneObject::Type sceneTypeOf(const MapObject &object);

/// Returns the objects of all the layers together, as a scene has only one object layer. Notes
/// where each came from in `placed`, if that is given. Throws `Error`.
ObjectLayer sceneObjectsOf(std::span<const MapLayer> layers, const MapFrame &frame,
                           std::vector<UserType> declared, StandIns &materials,
                           ImportReport &report,
                           std::vector<MapRecord::PlacedObject> *placed = nullptr);

} // namespace silt::cells
