#pragma once

#include "core/mesh/lens.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

struct GroundHit
{
    Spot spot;
    float distance = 0;
};

/// Where a ray first meets the matter or the floor of an area. It passes through bodies.
std::optional<GroundHit> firstHit(const ColumnTiles &tiles, const Box &area, const Ray &ray);

} // namespace silt::terrain
