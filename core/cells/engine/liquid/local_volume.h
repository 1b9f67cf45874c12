#pragma once

#include "core/base/random.h"
#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

/// Shifts the new distances of some blocks, so that each upright strip of a body gains just the
/// liquid that flows into it. Carrying a surface along makes and loses a little, mostly in a fast
/// splash; without this, a calm part of the body far away would make up for it.
void keepLocalVolume(const FlowSolver &solver, const FlowBody &body, std::span<const int> blocks,
                     std::span<BlockDistances> distances, Random random);

} // namespace silt::cells
