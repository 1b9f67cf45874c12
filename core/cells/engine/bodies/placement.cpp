#include "core/cells/engine/bodies/placement.h"

#include <array>

namespace silt::cells {

CellMap::CellMap(const Placement &placement)
    : m_origin(placement.origin)
{
    constexpr std::array<Point, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const double quarters = std::floor(placement.turns * 4 + 0.5);
    const Vector rest = Rotation::by((placement.turns - quarters / 4) * radiansPerTurn).axis;
    m_quarterTurns = axes[static_cast<std::int64_t>(quarters) & 3];
    m_across = nearest(-rest.y / (1 + rest.x) * (1 << fractionBits));
    m_down = nearest(rest.y * (1 << fractionBits));
}

Point CellMap::toOwn(Point place) const
{
    Point cell = place - m_origin;
    cell.x -= shift(m_across, cell.y);
    cell.y -= shift(m_down, cell.x);
    cell.x -= shift(m_across, cell.y);
    const Point back{m_quarterTurns.x, -m_quarterTurns.y};
    return back * cell.x + perpendicular(back) * cell.y;
}

} // namespace silt::cells
