#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/design_renderer.h"

#include <QImage>

namespace silt::cells {

/// Draws the whole world at any size, as an opaque picture. The cost goes by its pixels, and not
/// by the world's cells.
QImage pictureOf(const Design &design, const CellSnapshot &world, Size size,
                 DesignRenderer &renderer);

/// Draws one pixel per cell. Empty cells are transparent, unless the design has a sky or a
/// backdrop.
QImage pictureOf(const Design &design, const CellSnapshot &world);

/// Draws one pixel per cell, with the colour and the opacity of that cell alone.
QImage unlitCellsOf(const CellSnapshot &world, Scenery::Tints tints = Scenery::Tints::Exact);

// Both thumbnails fit within `bounds`.
QImage thumbnailOf(const Design &design, const CellSnapshot &world, QSize bounds);
QImage thumbnailOf(const CellLayer &layer, const MaterialTable &materials, QSize bounds);

} // namespace silt::cells
