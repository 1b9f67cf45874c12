#pragma once

#include "core/cells/engine/play/obstacles.h"

namespace silt::cells {

/// Returns the health that the cells in and around a box take in a second.
double harmIn(const LiveState &live, const Box &box);

/// Applies one tick of what the world does to an actor: heat, harmful materials, blasts, crushing
/// and lack of air.
void endure(const LiveState &live, const Obstacles &obstacles, Actor &actor);
void hurt(Actor &actor, double harm);

} // namespace silt::cells
