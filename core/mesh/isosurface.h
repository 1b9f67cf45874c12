#pragma once

#include "core/base/workers.h"
#include "core/mesh/field_block.h"
#include "core/mesh/model.h"

#include <span>

namespace silt {

/// Returns the surface around the points whose value is above `level`, in units of cells. It is
/// closed, and its triangles share their vertices.
///
/// `blocks` has to list every block that has such a point, even if only on a far side, in units of
/// `FieldBlock::cells`. `fill(N, block)` sets the field of the Nth block. A point that blocks share
/// has to get exactly the same value in each.
Model isosurfaceOf(std::span<const glm::ivec3> blocks, float level,
                   const std::function<void(int, FieldBlock &)> &fill, const Workers &workers);

} // namespace silt
