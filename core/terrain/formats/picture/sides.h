#pragma once

#include "core/terrain/formats/picture/chunk.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// Adds side faces that show the strata under the smooth surface, where the lattice ends. A coarse
/// chunk gets them on all sides, to hide the cracks between it and finer chunks.
void addSides(const Chunk &chunk, const Shadings &shadings, Model &model);

} // namespace silt::terrain
