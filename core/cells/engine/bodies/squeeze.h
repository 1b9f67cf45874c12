#pragma once

#include "core/cells/engine/bodies/contacts.h"
#include "core/cells/engine/bodies/joint_solver.h"

namespace silt::cells {

/// Gives more inertia for a round to each light body that is squeezed between far
/// greater forces. Soft constraints are only as stiff as their lighter body, so it would otherwise
/// be pressed through a wall. Its weight stays the same.
void stiffenSqueezed(const Bodies &bodies, std::span<const Touch> touches,
                     std::span<const JointSolver> joints, std::span<Mover> movers);

} // namespace silt::cells
