#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/cells/views/legend.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// Draws the bodies, their contacts and what holds them, and returns the scales for the legend. The
/// painter's units are real pixels.
std::vector<Scale> drawBodies(const CellSnapshot &world, const FlatCamera &camera,
                              QPainter &painter);

} // namespace silt::cells
