#pragma once

#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Kicks the particles of the types that have turbulence. `seconds` is the age of the world.
void stir(Substep &substep, double seconds);

} // namespace silt::clouds
