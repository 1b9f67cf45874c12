#pragma once

#include "core/cells/engine/rooms/air_spaces.h"

namespace silt::cells {

/// Keeps the rooms of a live world in line with its cells. Rooms that merge mix their air, and the
/// parts of one that splits keep it. Their pressure does not follow from their size here: what
/// falls or bubbles into a room trades places with air, and only what is forced in calls
/// `compress()`.
class RoomTracker
{
public:
    explicit RoomTracker(Size cells);

    /// Also wakes the cells around every room that has changed, since they may have to answer.
    void update(LiveState &live);
    /// Null stands for no rooms.
    void restore(const Rooms *saved);
    /// Makes the next update look again, even if no cell has changed.
    void invalidate() { m_isStale = true; }

    /// Whether a cell lies in a closed space that is too small to be a room.
    bool isInBubble(Point place) const
    {
        return m_enclosed.has(place) && rooms.at(place) == RoomId::None;
    }
    /// Returns a mask of the cells in closed spaces, laid out as a plane of the grid.
    const std::uint8_t *enclosedCells(const LiveState &live);

    Rooms rooms;

private:
    void findAgain(LiveState &live);

    AirSpaces m_spaces;
    CellBits m_enclosed;
    CellBits m_enclosedBefore;
    std::vector<Room> m_announced; ///< each room as it was when its cells were last woken
    bool m_isStale = true;
    std::vector<std::uint8_t> m_mask;
    CellBits m_masked; ///< the cells that are set in `m_mask`
    bool m_isMaskStale = true;
};

} // namespace silt::cells
