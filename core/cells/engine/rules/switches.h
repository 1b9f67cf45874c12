#pragma once

#include "core/cells/engine/rules/site.h"

namespace silt::cells {

/// Turns all the joined cells of a switch into its other state.
void throwSwitch(LiveState &live, const Event &event, Random &random);

/// Returns the direction in which a neighbouring cell enters a switch, as a step.
Point approachTo(const Grid &grid, Point outside, MaterialId part);

/// Whether a material's sparks throw a part, in its present state or in its other one. Such a
/// material is no part of the circuit that the part opens and closes.
bool controls(const MaterialTable &materials, MaterialId control, const Electric &part);

} // namespace silt::cells
