#pragma once

#include "core/io/json.h"
#include "core/io/json_reader.h"
#include "core/terrain/design/terrain_edit.h"
#include "core/terrain/design/terrain_setup.h"

namespace silt::terrain {

/// Reads a height that is given in metres.
Height readHeight(const JsonNode &node, const WorldSetup &world);
Dab readDab(const JsonNode &node, const WorldSetup &world);

Weather readWeather(const JsonNode &node);
Json writeWeather(const Weather &weather);

TerrainEdit::Action readAction(const JsonNode &entry, const TerrainSetup &scene);
void writeAction(const TerrainEdit::Action &action, const WorldSetup &world, Json &entry);

} // namespace silt::terrain
