#pragma once

#include "core/clouds/engine/state.h"
#include "core/scene/scene_format.h"

namespace silt::clouds {

/// Reads "particles", which the node need not have.
std::vector<ParticleGroup> readParticles(const JsonNode &node, const WorldSetup &world,
                                         BundleReader &bundle);
/// Counts the particles without reading them, and marks their JSON keys as known.
std::size_t countParticles(const JsonNode &node);
void writeParticles(std::span<const ParticleGroup> groups, const WorldSetup &world, Json &node,
                    BundleWriter &bundle);

} // namespace silt::clouds
