#pragma once

#include "core/cells/engine/materials/pattern.h"

// The pixels of these patterns are shades, from the lightest to the darkest. They are worked out in
// whole numbers, because shades are part of a world's hash.

namespace silt::cells {

const Pattern &rockPattern();
const Pattern &woodPattern();
const Pattern &lumpPattern();

} // namespace silt::cells
