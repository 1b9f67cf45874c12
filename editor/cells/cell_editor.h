#pragma once

#include "editor/view/kind_editor.h"

namespace silt::cells {

std::unique_ptr<KindEditor> createCellEditor();

} // namespace silt::cells
