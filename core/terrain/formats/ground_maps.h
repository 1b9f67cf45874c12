#pragma once

#include "core/terrain/design/terrain_simulation.h"

#include <QImage>

// A map has a pixel for each column, and its first row is the far side.
namespace silt::terrain {

/// Returns the ground alone, without objects, their loads and what is falling.
TerrainSnapshot groundOf(const TerrainSnapshot &world);
Height topmostOf(const ColumnTiles &tiles);

/// The top heights in 16 bits, where white stands for `white`. At another size, the corner pixels
/// stay on the corner columns.
QImage heightMapOf(const TerrainSnapshot &world, Height white, Size size);
/// The top heights in metres, with a line for each row.
QByteArray encodeHeightTable(const TerrainSnapshot &world);

/// Red is to the right, green toward the far side, and blue up.
QImage normalMapOf(const TerrainSnapshot &world);
/// Returns how much of the surface a material makes. The masks of all add up to white wherever
/// there is ground.
QImage maskOf(const TerrainSnapshot &world, MaterialId material);
/// The materials' colours, with a grain and without light.
QImage colourMapOf(const TerrainSnapshot &world);

} // namespace silt::terrain
