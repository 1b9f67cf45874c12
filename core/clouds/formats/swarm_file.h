#pragma once

#include "core/clouds/engine/state.h"
#include "core/scene/scene_format.h"

namespace silt::clouds {

/// From "particles", which a node need not have.
std::vector<Swarm> readSwarms(const JsonNode &node, const WorldSetup &world, BundleReader &bundle);
void writeSwarms(std::span<const Swarm> swarms, const WorldSetup &world, Json &node,
                 BundleWriter &bundle);

} // namespace silt::clouds
