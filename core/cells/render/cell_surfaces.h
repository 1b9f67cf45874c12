#pragma once

#include "core/cells/render/neighbourhood.h"

namespace silt::cells {

/// Covers a piece with its cells: solids with their edges, liquids with a skin and foam, and gases
/// as clouds.
void coverWithCells(const Neighbourhood &looks, Surfaces &surfaces);
/// Covers a piece with the colour of each cell as it is, whatever lies around it.
void coverWithPlainCells(const PieceLooks &looks, Surfaces &surfaces);

} // namespace silt::cells
