#pragma once

#include "editor/view/kind_editor.h"

namespace silt::terrain {

std::unique_ptr<KindEditor> createTerrainEditor();

} // namespace silt::terrain
