#pragma once

#include "core/terrain/engine/ground.h"
#include "core/terrain/engine/live_object.h"

namespace silt::terrain {

/// Returns the force, in newtons, that loose ground puts on an object as it moves. Cutting follows
/// Reece's equation of earthmoving with McKyes's trial wedge, and pressing down the equation of a
/// footing's bearing capacity. The weight of the object's load counts too.
double groundForceOn(LiveObject liveObject, const ColumnTiles &tiles, const WorldSetup &setup);

} // namespace silt::terrain
