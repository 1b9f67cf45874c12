#pragma once

#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

/// Whether liquid can pass between two parallel faces that lie next to each other. Velocity is
/// shared only between such faces, or the flow in a pipe would drag along what is outside it.
inline bool areJoined(const FlowSolver &solver, const FlowSolver::Faces &faces, int face, int other)
{
    const bool areLeftFaces = &faces == &solver.left;
    const int step = areLeftFaces ? 1 : solver.flow.blocks.width;
    const std::vector<float> &between = areLeftFaces ? solver.top.aperture : solver.left.aperture;
    const int later = std::max(face, other);
    return std::abs(face - other) == step || between[later] > 0 || between[later - step] > 0;
}

} // namespace silt::cells
