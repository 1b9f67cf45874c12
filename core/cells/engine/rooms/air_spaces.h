#pragma once

#include "core/cells/engine/rooms/rooms.h"

#include <cstdint>

namespace silt::cells {

struct LiveState;

/// Finds the spaces that air can pass through, cell by cell, and tells which of them are closed. A
/// space is open if it reaches any edge of the world but a solid floor.
class AirSpaces
{
public:
    /// Reads the awake patches. Returns whether they let air through other cells than before.
    bool read(const LiveState &live);
    /// Returns the closed spaces as rooms of fresh air, and sets `bubbles` to the runs of those
    /// that are too small to be rooms.
    Rooms findClosed(const LiveState &live, std::vector<RoomRun> &bubbles);

private:
    void collectRuns(int columns);

    std::vector<std::uint64_t> m_passable; ///< a bit for each cell, and a word for each tile's row
    std::vector<RoomRun> m_runs;
    std::vector<int> m_roots;
};

} // namespace silt::cells
