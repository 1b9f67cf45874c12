#pragma once

#include "core/runtime/pack.h"
#include "core/scene/scene.h"

namespace silt {

constexpr auto packEnding = ".siltpack";

/// Whether a design is one of 2D cells.
bool canBePacked(const Design &design);
/// The design has to be one that can be packed.
cells::Pack packOf(const Design &design);
/// Returns the design as the file that the runtime loads. Throws `Error` unless it is one of cells,
/// and within the runtime's limits.
QByteArray packFileOf(const Design &design);

} // namespace silt
