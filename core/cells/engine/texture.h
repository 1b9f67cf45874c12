#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/material.h"

namespace silt::cells {

/// The shade of a cell that is placed at `place`, given random bits of its own. Patterns depend on
/// the place alone, so strokes made at different times join up.
std::uint8_t shadeAt(Texture texture, Point place, std::uint64_t bits);

} // namespace silt::cells
