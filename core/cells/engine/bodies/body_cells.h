#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

struct BodyMove
{
    BodyId body = BodyId::None;
    Placement to;
};

/// Takes the cells of some bodies out of the grid, and puts them in again at new placements. All
/// are taken out first, so that one can follow another closely.
void moveBodyCells(LiveState &live, std::span<const BodyMove> moves);

} // namespace silt::cells
