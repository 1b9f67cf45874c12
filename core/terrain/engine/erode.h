#pragma once

#include "core/base/workers.h"
#include "core/terrain/engine/field.h"

namespace silt::terrain {

/// A tick of sliding. Whatever of a loose span stands in the open, higher above a neighbour's floor
/// than its angle allows, gives that neighbour a part. Each round decides everything from the
/// ground as it was before, so no order can matter.
void erode(Field &field, const Workers &workers, Simd simd);

} // namespace silt::terrain
