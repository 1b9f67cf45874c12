#pragma once

#include "core/mesh/perspective.h"

#include <span>

namespace silt::clouds {

/// A burning particle, in stage units.
struct Flame
{
    glm::vec3 place{};
    float range = 0;
    float heat = 1;
};

/// How much fire lies along each line of sight, from 0 to 1, on a grid over the flames. Fire is
/// shaded by this rather than by its surface, so that its bands nest as a flame's do.
struct Glow
{
    Glow(std::span<const Flame> flames, const Perspective &perspective);

    /// Blends the four nearest points of the grid.
    float at(glm::vec2 pixel) const;

    glm::vec2 origin{}; ///< of the first point, in pixels
    float spacing = 1;
    Size size{1, 1};
    std::vector<float> values{0};
};

} // namespace silt::clouds
