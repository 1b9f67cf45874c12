#pragma once

#include "core/mesh/model.h"
#include "core/mesh/perspective.h"

#include <span>

namespace silt {

/// Returns the direction toward the sun. The sun is low, so that shallow marks in the ground show.
glm::vec3 sunDirection();

/// Draws instances with plain colours, lit by the sun and the sky, over whatever `pixels` hold. The
/// pixels are 0xAARRGGBB, row after row, and as many as the perspective's viewport has.
void rasterise(std::span<const ModelInstance> instances, const Perspective &perspective,
               std::span<std::uint32_t> pixels);

} // namespace silt
