#pragma once

#include "core/mesh/perspective.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

struct GroundHit
{
    ColumnPoint spot;
    float distance = 0;
};

/// Returns where a ray first meets the matter or the floor of an area. Objects are ignored.
std::optional<GroundHit> firstHit(const ColumnTiles &tiles, const Box &area, const Ray &ray);

} // namespace silt::terrain
