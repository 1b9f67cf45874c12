#pragma once

#include "core/terrain/formats/picture/scenery.h"

#include <QImage>

namespace silt::terrain {

/// Behind the terrain.
constexpr Rgb backdrop{24, 28, 36};

/// Drawn by the CPU rasteriser, over the backdrop.
QImage pictureOf(std::span<const Prop> props, const Lens &lens);
/// The same for a whole world, with smooth edges.
QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Lens &lens);
/// Quicker for one world after another, as the scenery remembers what has not changed.
QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Lens &lens,
                 Scenery &scenery);

/// From straight above, shaded by slope. It fits within `bounds`.
QImage mapOf(const ColumnTiles &tiles, const MaterialTable &materials, QSize bounds);

} // namespace silt::terrain
