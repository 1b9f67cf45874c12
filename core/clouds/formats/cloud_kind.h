#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/scene/kind.h"

namespace silt::clouds {

const Kind &cloudKind();

/// Makes a design with one empty layer.
Design cloudDesign(WorldSetup world);

} // namespace silt::clouds
