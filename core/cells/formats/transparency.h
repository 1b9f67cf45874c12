#pragma once

#include "core/base/scenery.h"
#include "core/cells/design/cell_simulation.h"

#include <QImage>

namespace silt::cells {

/// Takes the plain background out of an ARGB32 picture of a world. What is left looks the same when
/// it is laid over that background again, but for the glow in empty air, which goes.
void removeBackground(QImage &picture, const CellSnapshot &world, const Scenery &scenery);

} // namespace silt::cells
