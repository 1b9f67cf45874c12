#pragma once

#include "core/io/json.h"
#include "core/io/json_reader.h"
#include "core/terrain/design/terrain_setup.h"

namespace silt::terrain {

/// The limits of an object's numbers.
namespace limits {
constexpr double metres = 1e7;
constexpr double degrees = 1e6;
constexpr double minScale = 0.0001;
constexpr double maxScale = 10'000;
constexpr double litresASecond = 1e9;
constexpr int laps = 1'000'000;
constexpr int keys = 10'000;
constexpr int lastKeyTick = 1'000'000'000;
} // namespace limits

/// Reads "position", "yaw", "pitch" and "roll". The limits widen to what `laps` laps can reach.
Pose readPose(const JsonNode &node, int laps = 1);
void writePose(const Pose &pose, Json &node);

/// `scene` supplies the materials and shapes that the objects may name.
ObjectLayer readObjects(const JsonNode &node, const TerrainSetup &scene);
Json writeObjects(const ObjectLayer &objects, const MaterialTable &materials);

} // namespace silt::terrain
