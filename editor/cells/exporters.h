#pragma once

#include "editor/view/kind_editor.h"

namespace silt::cells {

/// `design()` must return the design of the scene in front.
std::vector<Exporter> exportersOf(const std::function<Design()> &design);

} // namespace silt::cells
