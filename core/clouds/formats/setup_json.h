#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::clouds {

/// `meshes` are those that the colliders may name.
WorldSetup readWorld(const JsonNode &node, std::vector<MeshPointer> meshes);
void writeWorld(const WorldSetup &world, Json &node);

} // namespace silt::clouds
