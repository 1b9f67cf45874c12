#pragma once

#include "core/terrain/formats/picture/chunk.h"
#include "core/terrain/formats/picture/look.h"

// A cliff's face steps from column to column, which shows as upright seams. These functions take
// its shape from the blurred columns around it instead. Loose ground keeps its sharp marks.
namespace silt::terrain {

/// Moves the vertices of cliffs sideways, by less than half a column.
void straightenCliffs(const Chunk &chunk, const Shadings &shadings, Model &model);
/// Changes the normals of cliffs.
void shadeCliffs(const Chunk &chunk, const Shadings &shadings, Model &model);

} // namespace silt::terrain
