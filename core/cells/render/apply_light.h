#pragma once

#include "core/cells/render/light_map.h"

namespace silt::cells {

/// Puts light on the surfaces of a piece. `light` covers the piece, and one more texel all round.
/// The rows of `pixels` are `stride` apart.
void applyLight(const Surfaces &surfaces, const Texels<Light> &light, Pixel *pixels,
                std::ptrdiff_t stride);
/// Does the same with a light of one everywhere.
void copyUnlit(const Surfaces &surfaces, Pixel *pixels, std::ptrdiff_t stride);

} // namespace silt::cells
