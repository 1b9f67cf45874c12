#pragma once

#include "editor/view/kind_editor.h"

namespace silt::terrain {

std::vector<Exporter> terrainExporters();

} // namespace silt::terrain
