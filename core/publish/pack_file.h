#pragma once

#include "core/runtime/pack.h"
#include "core/scene/scene.h"

namespace silt {

constexpr auto packEnding = ".siltpack";

/// Whether a design is one of 2D cells.
bool canBePacked(const Design &design);
/// Leaves out the solution, hidden work and the paths of the designer's files. For this and the
/// next function, the design has to be one that can be packed.
Design publicPartOf(const Design &design);
cells::Pack packOf(const Design &design);
/// Returns the design as the file that the runtime loads. Throws `Error` unless it is one of cells,
/// and within the runtime's limits.
QByteArray packFileOf(const Design &design);

} // namespace silt
