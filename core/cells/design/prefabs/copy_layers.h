#pragma once

#include "core/cells/design/prefabs/prefab_parts.h"

namespace silt::cells {

/// Makes the layers that hold the cells of copies, and adds and removes such layers as needed. It
/// redraws only where the copies differ from those of `before`. The scene's `materials` gain any
/// that they lack. Throws `Error`.
void updateCopiedLayers(Design &design, const Design &before, MaterialsPointer &materials);

/// Moves the cells that the copies' layers have in a box to plain layers right under them.
void keepCopiedCells(Design &design, const Box &box);
/// Puts the cells of one copy on plain layers, where they look and behave as they did.
void addPlainCells(Design &design, const PrefabCopy &copy, MaterialsPointer &materials);

} // namespace silt::cells
