#pragma once

#include "core/terrain/engine/clod.h"
#include "core/terrain/formats/picture/excerpt.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// A box for each span, with only the faces that are in the open.
Model blocksOf(const Excerpt &excerpt, const Finishes &finishes);
/// A dot at the top of each span.
Model dotsOf(const Excerpt &excerpt, const Finishes &finishes);
/// What is falling over an area: boxes for thick clods, and a scatter of dots for the others.
Model modelOf(std::span<const Clod> clods, const Box &area, const Finishes &finishes);

} // namespace silt::terrain
