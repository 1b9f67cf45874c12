#pragma once

#include "core/base/workers.h"
#include "core/mesh/model.h"

#include "core/mesh/field_block.h"
#include <span>

namespace silt {

/// The surface around the points whose value is above `level`, in cells. It is closed, and its
/// triangles share their vertices.
///
/// `blocks` has to name every block with any such point, be it on a far side, in units of
/// `FieldBlock::cells`. `fill(N, block)` sets the field of the Nth, and has to give a point the
/// same bits in every block.
Model isosurfaceOf(std::span<const glm::ivec3> blocks, float level,
                   const std::function<void(int, FieldBlock &)> &fill, const Workers &workers);

} // namespace silt
