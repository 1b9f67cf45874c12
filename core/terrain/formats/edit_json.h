#pragma once

#include "core/scene/json.h"
#include "core/scene/json_reader.h"
#include "core/terrain/design/terrain_edit.h"
#include "core/terrain/design/terrain_setup.h"

namespace silt::terrain {

/// A height in metres.
Height readHeight(const JsonNode &node, const WorldSetup &world);
Dab readDab(const JsonNode &node, const WorldSetup &world);

TerrainEdit::Action readAction(const JsonNode &entry, const TerrainSetup &scene);
void writeAction(const TerrainEdit::Action &action, const WorldSetup &world, Json &entry);

} // namespace silt::terrain
