#pragma once

#include "core/cells/engine/air/airflow.h"
#include "core/cells/engine/state/activity.h"

namespace silt::cells {

/// A range of rows of air blocks, as [first, end).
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

/// The air of a running world, with a summary of the cells in each block.
struct Air
{
    explicit Air(Size cells);

    /// Moves the velocity of the air around a cell part of the way toward `velocity`.
    void blow(Point cell, Point velocity);
    void compress(Point cell, int pressure);
    /// A null `saved` means still air.
    void restore(const Airflow *saved);
    /// Narrows `moving` by dropping the still rows at either end.
    void trim();

    Airflow flow;
    BlockRows moving; ///< outside these rows, all of `flow` is zero

    Airflow::Values open; ///< a mask: all bits set, unless cells block the air
    Airflow::Values lift; ///< the heat of each block's cells, or zero if the block is closed
    PatchFlags stale;     ///< the patches in which `open` and `lift` are out of date

    Airflow next; ///< scratch space of `moveAir()`
};

} // namespace silt::cells
