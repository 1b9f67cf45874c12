#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/document/document.h"

namespace silt::cells {

/// Returns a draft that starts as a world ended. Unlike a bake, it changes only the cells and the
/// bodies that have moved, and keeps them on their layers where it can. Throws `Error`.
Draft withLayersSettled(const Draft &draft, const CellSnapshot &start, const CellSnapshot &end);

} // namespace silt::cells
