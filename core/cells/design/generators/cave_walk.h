#pragma once

#include "core/cells/design/generators/passages.h"

namespace silt::cells {

/// Returns a walk from the first opening to the last. Where an end has no opening, it is the
/// junction furthest along the passages, of which there has to be one.
CaveWalk walkThrough(const CavePassages &passages, const CellMask &open);

} // namespace silt::cells
