#pragma once

#include "core/scene/scene_format.h"
#include "core/terrain/engine/state.h"

namespace silt::terrain {

/// The most spans that a layer or a saved world may have.
constexpr std::int64_t maxSpans = std::int64_t{1} << 26;

/// Reads columns from "key" and "planes". Besides materials they may contain `special`, which is
/// air in a layer and objects in a world.
ColumnTiles readColumns(const JsonNode &node, const WorldSetup &world, MaterialId special,
                        BundleReader &bundle);
std::int64_t countSpans(const JsonNode &node, const WorldSetup &world, BundleReader &bundle);
void writeColumns(const ColumnTiles &tiles, const MaterialTable &materials, Json &node,
                  BundleWriter &bundle);

State readStateFiles(const JsonNode &node, Tick tick, const WorldSetup &world,
                     BundleReader &bundle);
void writeStateFiles(const State &state, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle);

} // namespace silt::terrain
