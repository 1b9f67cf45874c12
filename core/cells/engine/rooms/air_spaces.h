#pragma once

#include "core/cells/engine/rooms/cell_bits.h"
#include "core/cells/engine/rooms/rooms.h"

namespace silt::cells {

struct LiveState;

/// Finds the spaces that air can pass through, cell by cell, and tells which of them are closed. A
/// space is open if it reaches any edge of the world but a solid floor.
class AirSpaces
{
public:
    explicit AirSpaces(Size cells);

    /// Reads the awake patches. Returns whether they let air through other cells than before.
    bool read(const LiveState &live);
    /// Returns the closed spaces that are large enough as rooms of fresh air, and sets `enclosed`
    /// to the cells of all closed spaces.
    Rooms findClosed(const LiveState &live, CellBits &enclosed);

private:
    CellBits m_passable;
    std::size_t m_lastRunCount = 0;
};

} // namespace silt::cells
