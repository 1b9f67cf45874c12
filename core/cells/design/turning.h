#pragma once

#include "core/cells/engine/materials/material_table.h"

// A cell has no direction of its own: a fan that blows another way is another material.

namespace silt::cells {

enum class Turn { None, FlipAcross, FlipDown, Half, Clockwise, Anticlockwise };

Point turned(Point step, Turn turn);

/// Returns the material that behaves like `id` but points in the turned direction. That is `id`
/// itself if the turn makes no difference. Returns nothing if the table lacks such a material.
std::optional<MaterialId> findTurned(const MaterialTable &table, MaterialId id, Turn turn);

/// Returns `table` if `findTurned()` succeeds on it, or else a copy with the turned material added.
/// Throws `Error` if that would be too many materials.
MaterialsPointer withTurned(const MaterialsPointer &table, MaterialId id, Turn turn);

} // namespace silt::cells
