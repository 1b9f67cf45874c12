#pragma once

#include "core/terrain/formats/picture/model_cache.h"

#include <QImage>

namespace silt::terrain {

/// The colour behind the terrain.
constexpr Rgb backdrop{24, 28, 36};

/// Draws the instances over the backdrop with the CPU rasteriser.
QImage pictureOf(std::span<const ModelInstance> instances, const Perspective &perspective);
/// Draws a whole world in the same way, with anti-aliasing.
QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Perspective &perspective);
/// This overload is quicker for a series of worlds, as the model cache keeps what has not changed.
QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Perspective &perspective,
                 ModelCache &models);

/// Draws the terrain from straight above, shaded by slope. The picture fits within `bounds`.
QImage mapOf(const ColumnTiles &tiles, const MaterialTable &materials, QSize bounds);

} // namespace silt::terrain
