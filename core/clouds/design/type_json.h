#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::clouds {

/// Returns a world with the built-in types and their interactions.
const WorldSetup &defaultWorld();

QStringList idsOf(const WorldSetup &world);

/// Reads "types" and "interactions". A type with a built-in id need only say how it differs, and
/// without "interactions" such types have the built-in ones.
void readTypes(const JsonNode &scene, WorldSetup &world);
Json writeTypes(const WorldSetup &world);
Json writeInteractions(const WorldSetup &world);

} // namespace silt::clouds
