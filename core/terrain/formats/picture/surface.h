#pragma once

#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/picture/excerpt.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// The smooth surface through the ends of all spans, overhangs and tunnels included, from each of
/// an excerpt's own samples to the next. Those of neighbouring excerpts meet exactly.
Model surfaceOf(const Excerpt &excerpt, const Finishes &finishes, int subdivision);

/// That of a whole world, in metres. Every edge has a triangle on each side.
Model closedSurfaceOf(const TerrainSnapshot &world, int stride);

} // namespace silt::terrain
