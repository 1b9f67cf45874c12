#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::clouds {

WorldSetup readWorld(const JsonNode &node);
void writeWorld(const WorldSetup &world, Json &node);

} // namespace silt::clouds
