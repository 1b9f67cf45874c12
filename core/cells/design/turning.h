#pragma once

#include "core/cells/engine/material_table.h"

// A cell has no direction of its own: a fan that blows another way is another material.

namespace silt::cells {

enum class Turn { None, FlipAcross, FlipDown, Half, Clockwise, Anticlockwise };

Point turned(Point step, Turn turn);

/// The material that does what this one does, in the turned direction: itself if that is the same.
/// Nothing if the table lacks it.
std::optional<MaterialId> findTurned(const MaterialTable &table, MaterialId id, Turn turn);

/// The same table if `findTurned()` finds it there, or else one that has it. Throws `Error` if that
/// would be too many materials.
MaterialsPointer withTurned(const MaterialsPointer &table, MaterialId id, Turn turn);

} // namespace silt::cells
