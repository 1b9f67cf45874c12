#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

std::unique_ptr<Composer> createTerrainComposer(const WorldSetup &setup);

} // namespace silt::terrain
