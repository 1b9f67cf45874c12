#pragma once

#include "core/cells/engine/activity.h"
#include "core/cells/engine/airflow.h"

namespace silt::cells {

/// Rows of blocks, as [first, end).
struct BlockRows
{
    int first = 0;
    int end = 0;

    bool isEmpty() const { return first >= end; }
    void include(int row)
    {
        *this = isEmpty() ? BlockRows{row, row + 1}
                          : BlockRows{std::min(first, row), std::max(end, row + 1)};
    }
};

/// The live air, and what it knows of the cells in each block.
struct Air
{
    explicit Air(Size cells);

    /// Brings the air around a cell some of the way to a velocity.
    void blow(Point cell, Point velocity);
    void compress(Point cell, int pressure);
    /// Null stands for still air.
    void restore(const Airflow *saved);
    /// Narrows `moving` to the rows that are.
    void trim();

    Airflow flow;
    BlockRows moving; ///< outside these, all of `flow` is zero

    Airflow::Values open; ///< a mask: all bits set, unless cells block the air
    Airflow::Values lift; ///< the heat of its cells, if it is open
    PatchFlags stale;     ///< where those two have yet to catch up with the cells

    Airflow next; ///< scratch space of `moveAir()`
};

} // namespace silt::cells
