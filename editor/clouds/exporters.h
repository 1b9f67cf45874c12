#pragma once

#include "editor/clouds/workbench.h"
#include "editor/view/kind_editor.h"

namespace silt::clouds {

std::vector<Exporter> exportersOf(const Workbench &bench);

} // namespace silt::clouds
