#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_simulation.h"

#include <QImage>

// Both thumbnails fit within `bounds`. Their cost depends on their number of pixels, not on the
// size of the world.

namespace silt::cells {

QImage thumbnailOf(const CellSnapshot &world, QSize bounds);
QImage thumbnailOf(const CellLayer &layer, const MaterialTable &materials, QSize bounds);

} // namespace silt::cells
