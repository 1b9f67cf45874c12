#pragma once

#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/picture/chunk.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// Builds the smooth surface through the ends of all spans, including overhangs and tunnels. It
/// reaches from each of the chunk's own samples to the next, so neighbouring chunks meet exactly.
Model surfaceOf(const Chunk &chunk, const Shadings &shadings, int subdivision);

/// Builds the surface of a whole world, in metres. Every edge has a triangle on each side.
Model closedSurfaceOf(const TerrainSnapshot &world, int stride);
/// Builds a sheet over the tops of the columns, in metres. Where there is no ground it lies at 0.
Model topSurfaceOf(const TerrainSnapshot &world, int stride);

} // namespace silt::terrain
