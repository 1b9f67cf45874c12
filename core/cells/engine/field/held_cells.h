#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// While it exists, the grains that stick to something or hang from a magnet count as fixed.
class HeldCells
{
public:
    explicit HeldCells(LiveState &live);
    ~HeldCells();
    HeldCells(const HeldCells &) = delete;
    HeldCells &operator=(const HeldCells &) = delete;

private:
    void hold(Point place);

    LiveState &m_live;
    std::vector<Point> m_places;
};

} // namespace silt::cells
