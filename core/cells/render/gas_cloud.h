#pragma once

#include "core/cells/render/neighbourhood.h"

namespace silt::cells {

/// Covers a piece with its gases, blurred into smoke and flames.
void coverWithGases(const Neighbourhood &looks, Surfaces &surfaces);

} // namespace silt::cells
