#pragma once

#include "core/scene/json.h"
#include "core/scene/json_reader.h"
#include "core/terrain/design/terrain_setup.h"

namespace silt::terrain {

/// The limits of an object's numbers.
namespace limits {
constexpr double metres = 1e7;
constexpr double degrees = 1e6;
constexpr double smallestScale = 0.0001;
constexpr double largestScale = 10'000;
constexpr double litresASecond = 1e9;
constexpr int laps = 1'000'000;
constexpr int keys = 10'000;
constexpr int lastKeyTick = 1'000'000'000;
} // namespace limits

/// From "position", "yaw", "pitch" and "roll", within what that many laps can come to.
Pose readPose(const JsonNode &node, int laps = 1);
void writePose(const Pose &pose, Json &node);

/// `scene` has the materials and shapes that they may name.
ObjectLayer readObjects(const JsonNode &node, const TerrainSetup &scene);
Json writeObjects(const ObjectLayer &objects, const MaterialTable &materials);

} // namespace silt::terrain
