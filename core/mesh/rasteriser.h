#pragma once

#include "core/mesh/lens.h"
#include "core/mesh/model.h"

#include <span>

namespace silt {

/// The way to the sun. It is low, so that shallow marks in the ground show.
glm::vec3 sunDirection();

/// Draws props with plain colours and light from the sun and the sky, over whatever `pixels` hold.
/// Those are 0xAARRGGBB, row after row, and as many as the lens's viewport has.
void rasterise(std::span<const Prop> props, const Lens &lens, std::span<std::uint32_t> pixels);

} // namespace silt
