#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_simulation.h"

#include <QImage>

// Both fit within `bounds`, and cost what their pixels do however large the world is.

namespace silt::cells {

QImage thumbnailOf(const CellSnapshot &world, QSize bounds);
QImage thumbnailOf(const CellLayer &layer, const MaterialTable &materials, QSize bounds);

} // namespace silt::cells
