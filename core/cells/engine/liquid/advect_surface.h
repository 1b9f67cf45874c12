#pragma once

#include "core/cells/engine/liquid/block_vectors.h"
#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

/// Returns the distances that the flow brings to the cells of a block in a round.
BlockDistances advectedSurface(const FlowSolver &solver, int block);

} // namespace silt::cells
