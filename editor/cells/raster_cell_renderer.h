#pragma once

#include "editor/cells/canvas_picture.h"
#include "editor/view/renderer.h"

namespace silt::cells {

std::unique_ptr<RasterRenderer> createRasterCellRenderer(std::unique_ptr<CanvasPicture> picture);

} // namespace silt::cells
