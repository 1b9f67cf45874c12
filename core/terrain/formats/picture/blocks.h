#pragma once

#include "core/terrain/engine/clod.h"
#include "core/terrain/formats/picture/chunk.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// Makes a box for each span, with only its exposed faces.
Model blocksOf(const Chunk &chunk, const Shadings &shadings);
/// Makes a dot at the top of each span.
Model dotsOf(const Chunk &chunk, const Shadings &shadings);
/// Models the clods falling over an area, as boxes if they are thick and as scattered dots
/// otherwise.
Model modelOf(std::span<const Clod> clods, const Box &area, const Shadings &shadings);

} // namespace silt::terrain
