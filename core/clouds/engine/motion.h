#pragma once

#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Gives the particles of a type their kicks, and moves them on by a substep.
void move(TypeId type, Substep &substep);

} // namespace silt::clouds
