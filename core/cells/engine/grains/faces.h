#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// The end of a stretch of powder in a row, with something lighter beside it.
struct Face
{
    Point place;
    int outward = 1; ///< -1 for left, 1 for right
};

/// Returns the faces in a band's awake patches that are at the top of a drop. Their order does not
/// depend on what sleeps, or on the vector width.
std::vector<Face> findFaces(const LiveState &live, int band);

} // namespace silt::cells
