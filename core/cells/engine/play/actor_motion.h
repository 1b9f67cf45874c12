#pragma once

#include "core/cells/engine/play/obstacles.h"

namespace silt::cells {

/// Returns the downward speed, which is negative, of a jump that high under the usual gravity.
double takeOffSpeedFor(double height);

/// Moves a living actor for one tick. `pressed` has those of the buttons that have just gone down.
/// Returns whether something stopped it sideways.
bool moveActor(LiveState &live, const Obstacles &obstacles, Actor &actor, Buttons held,
               Buttons pressed);

} // namespace silt::cells
