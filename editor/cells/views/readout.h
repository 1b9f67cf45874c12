#pragma once

#include "core/cells/design/cell_simulation.h"

#include <QString>

namespace silt::cells {

/// Such as "Wood, burning · 700 °C".
QString readoutOf(const CellSnapshot &world, Point place);

} // namespace silt::cells
