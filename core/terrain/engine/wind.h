#pragma once

#include "core/base/random.h"
#include "core/terrain/engine/topsoil.h"

namespace silt::terrain {

/// Lets wind blow over an area for a tick. `direction` is in degrees, as an object's yaw. What
/// leaves the area on one side comes in on the other.
void blow(const Topsoil &ground, const Box &area, double direction, const Exposure &exposure,
          Random random);

} // namespace silt::terrain
