#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/view/flat_camera.h"

class QPainter;

namespace silt::cells {

enum class View { Materials, Temperature, Air, Pressure, Awake };

/// Draws a view, with its legend, over a world that has been drawn by its materials. The painter's
/// units are real pixels.
void drawView(View view, const CellSnapshot &world, const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
