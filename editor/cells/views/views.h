#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/cells/views/legend.h"
#include "editor/view/flat_camera.h"

class QPainter;

namespace silt::cells {

enum class View { Materials, Temperature, Air, Pressure, Awake, Bodies };

/// Draws a view over a world that has been drawn by its materials, and returns the scales for its
/// legend. The painter's units are real pixels.
std::vector<Scale> drawView(View view, const CellSnapshot &world, const FlatCamera &camera,
                            QPainter &painter);

} // namespace silt::cells
