#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/document/document.h"

namespace silt::cells {

/// Does what `layers::baked()` does, but puts the bodies on loose layers above the rest, and the
/// joints where they now are. Throws `Error` when the scene has no room for those layers.
Draft bakedWithBodies(Draft draft, const CellSnapshot &world);

} // namespace silt::cells
