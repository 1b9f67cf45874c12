#pragma once

#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Adds the substep's kicks to the velocities of a type's particles, and moves them on.
void move(TypeId type, Substep &substep);

} // namespace silt::clouds
