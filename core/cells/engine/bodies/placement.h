#pragma once

#include "core/cells/engine/bodies/vector.h"

namespace silt::cells {

/// Where a body's cells lie in the grid: its pose, rounded to whole cells.
struct Placement
{
    Point origin;     ///< the place of the body's own cell (0, 0)
    double turns = 0; ///< the angle about that cell

    friend bool operator==(const Placement &, const Placement &) = default;
};

/// Maps a body's own cells to those of the world, by quarter turns and three shears. Each shear
/// only shifts whole rows or columns, so no two cells ever share a place and no gap opens.
class CellMap
{
public:
    explicit CellMap(const Placement &placement);

    Point toWorld(Point own) const
    {
        Point cell = m_quarterTurns * own.x + perpendicular(m_quarterTurns) * own.y;
        cell.x += shift(m_across, cell.y);
        cell.y += shift(m_down, cell.x);
        cell.x += shift(m_across, cell.y);
        return cell + m_origin;
    }

    Point toOwn(Point place) const;

private:
    static constexpr int fractionBits = 16;

    static int shift(int slope, int distance)
    {
        return (slope * distance + (1 << (fractionBits - 1))) >> fractionBits;
    }

    Point m_origin;
    Point m_quarterTurns; ///< where they leave the X axis
    int m_across;
    int m_down;
};

} // namespace silt::cells
