#pragma once

#include "editor/view/renderer.h"

namespace silt::cells {

std::unique_ptr<GlRenderer> createGlCellRenderer();

} // namespace silt::cells
