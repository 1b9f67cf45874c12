#pragma once

#include "core/clouds/engine/state.h"
#include "core/scene/scene_format.h"

namespace silt::clouds {

/// From "particles", which a node need not have.
std::vector<Swarm> readSwarms(const JsonNode &node, const WorldSetup &world, BundleReader &bundle);
/// Of the same, without reading them. Their keys then count as known.
std::size_t countParticles(const JsonNode &node);
void writeSwarms(std::span<const Swarm> swarms, const WorldSetup &world, Json &node,
                 BundleWriter &bundle);

} // namespace silt::clouds
