#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// A place that a body has moved into, or out of.
struct SweptPlace
{
    Point place;
    BodyId body = BodyId::None;
    Cell cell; ///< what was there before the body came
};

/// Finds room for what lay in the places that bodies have `entered`, and lets liquid follow into
/// those that they have `left`. Where the latter held a body's cell, their owner is
/// `BodyTracker::vacated`.
void displaceCells(LiveState &live, std::span<const SweptPlace> entered,
                   std::span<const SweptPlace> left);

/// Lets liquid follow into a box that a solid has left, unless air can get there.
void fillSubmerged(LiveState &live, const Box &box);

} // namespace silt::cells
