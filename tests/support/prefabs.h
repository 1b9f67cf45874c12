#pragma once

#include "core/cells/design/prefabs/copies.h"
#include "tests/support/scenes.h"

namespace silt::test {

/// Returns a level of 200×120 cells. Within the box from (10, 10) of 40×30 cells, it has a floor of
/// wall, a loose block of wood, and a "Lever" that starts a "Tap" which points right. A "Bell" lamp
/// outside follows the lever too.
Design workshop();
/// Returns the workshop with that box made into the prefab "Pump", whose copy is "Pump 1".
Design workshopWithPump();

const ObjectLayer &objectLayerIn(const Design &design);
/// Throws if there is no such object.
const SceneObject &objectIn(const Design &design, const std::string &name);

} // namespace silt::test
