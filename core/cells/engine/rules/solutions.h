#pragma once

#include "core/cells/engine/rules/site.h"

namespace silt::cells {

/// Dissolves a cell in the solvent that it touches, or evens a solution out with its neighbours.
void considerDissolving(Site &site);

/// Call this when a cell has turned into something else. If it was a solution, its solute goes into
/// the liquid around it, and comes out as a new cell once enough is left over.
void releaseSolute(LiveState &live, Point place, const Cell &old, Random &random);

/// Returns where a solution's change of state lies for one cell: between that of its solvent and
/// its own, by the cell's strength.
Celsius thresholdOf(const MaterialTable &materials, const Cell &cell,
                    std::optional<StateChange> Material::*change);

} // namespace silt::cells
