#pragma once

#include "core/base/random.h"
#include "core/terrain/engine/topsoil.h"

namespace silt::terrain {

/// Lets rain run downhill from a column. It takes up loose matter where the ground is steep, and
/// lays all of it down again, within `area`, where the ground levels out.
void runOff(const Topsoil &ground, const Box &area, Point start, Random random);

} // namespace silt::terrain
