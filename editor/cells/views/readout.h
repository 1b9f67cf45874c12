#pragma once

#include "core/cells/design/cell_simulation.h"

#include <QString>

namespace silt::cells {

/// Returns a description of a cell, such as "Wood, burning · 700 °C".
QString readoutOf(const CellSnapshot &world, Point place);

} // namespace silt::cells
