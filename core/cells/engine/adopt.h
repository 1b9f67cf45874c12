#pragma once

#include "core/cells/engine/field.h"

namespace silt::cells {

/// Whether a world of these materials can hold a cell. Stepping any other would not be safe.
bool isPossible(const Cell &cell, const WorldSetup &setup);

/// Gives a live world other materials or settings. The table may have grown, but its ids have to
/// mean what they did. Every cell keeps its temperature, and drops what its material no longer has.
void adopt(Field &field, const WorldSetup &setup);

} // namespace silt::cells
