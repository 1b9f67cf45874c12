#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// The liquid and powder that lie between a body and the walls that it touches.
struct Chamber
{
    std::optional<Point> air;      ///< where they meet air, if they do
    int cells = 0;                 ///< how many were searched
    SearchLabels::Label label = 0; ///< that of those cells, until the next search
};

Chamber exploreChamber(LiveState &live, Point start);

/// Whether a place has air that can take more cells. A bubble has none.
bool isOpenAir(const LiveState &live, Point place);

} // namespace silt::cells
