#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/materials/material.h"

#include <span>

namespace silt::cells {

/// Turns a random byte for each cell of a row, from `first` on, into its shade. Patterns depend on
/// the place alone, so strokes made at different times join up.
void shadeRow(const Material &material, Point first, std::span<std::uint8_t> bytes);

} // namespace silt::cells
