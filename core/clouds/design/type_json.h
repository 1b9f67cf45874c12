#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

namespace silt::clouds {

/// With the built-in types and their interactions.
const WorldSetup &defaultWorld();

QStringList idsOf(const WorldSetup &world);

/// From "types" and "interactions". A type with a built-in id need only say how it differs, and
/// without "interactions" such types have the built-in ones.
void readTypes(const JsonNode &scene, WorldSetup &world);
Json writeTypes(const WorldSetup &world);
Json writeInteractions(const WorldSetup &world);

} // namespace silt::clouds
