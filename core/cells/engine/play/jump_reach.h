#pragma once

#include "core/cells/engine/play/actor_motion.h"

namespace silt::cells {

/// Returns the line of the farthest footholds that a running jump to the right can reach, measured
/// from the edge that it starts from. It ends as far below that edge as the jump is high.
std::vector<Vector> jumpReachOf(const SceneObject &player, double gravity);

} // namespace silt::cells
