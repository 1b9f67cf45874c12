#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Tells how the cells of a live world and its ladders stand in an actor's way.
class Obstacles
{
public:
    explicit Obstacles(const LiveState &live);

    /// Whether a cell is a fixed solid. One that is joined to no other is too small to count.
    bool blocks(Point cell) const;
    /// Whether a cell is a grain that rests on others, and not one that falls or floats.
    bool isSettled(Point cell) const;

    bool isBlocked(const Box &box) const;
    int countBlocking(const Box &box) const;
    int countSettled(const Box &box) const;
    bool isClear(const Box &box) const { return countBlocking(box) + countSettled(box) == 0; }

    /// Whether a box would stand on the row of cells below it.
    bool bears(const Box &box) const;
    /// Returns null if a box has no ladder within reach.
    const Box *ladderAt(const Box &box) const;
    bool isOnLadder(const Box &box) const { return ladderAt(box) != nullptr; }
    bool isOnTopOfLadder(const Box &box) const;
    /// Returns a cell of a rigid body in a box, as near its middle as there is one.
    std::optional<Point> bodyCellIn(const Box &box) const;

private:
    const LiveState &m_live;
    std::vector<Box> m_ladders;
};

inline Box moved(const Box &box, Point by)
{
    return {box.corner + by, box.size};
}

/// Returns the row or the column of cells just beyond one side of a box.
inline Box edgeBeyond(const Box &box, Point way)
{
    if (way.x != 0)
        return {{way.x > 0 ? box.end().x : box.corner.x - 1, box.corner.y}, {1, box.size.height}};
    return {{box.corner.x, way.y > 0 ? box.end().y : box.corner.y - 1}, {box.size.width, 1}};
}

} // namespace silt::cells
