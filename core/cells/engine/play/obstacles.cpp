#include "core/cells/engine/play/obstacles.h"

namespace silt::cells {

Obstacles::Obstacles(const LiveState &live)
    : m_live(live)
{
    for (const SceneObject &object : live.settings().objects.objects) {
        if (object.type == SceneObject::Type::Ladder)
            m_ladders.push_back(object.box);
    }
}

bool Obstacles::blocks(Point cell) const
{
    if (!m_live.setup.size.contains(cell))
        return m_live.settings().edges == Edges::Solid;
    int fixed = 0;
    if (m_live.grid.weightAt(cell) == weight::fixed)
        Box{cell, {1, 1}}.shrunk(-1).forEach(
            [&](Point near) { fixed += m_live.grid.weightAt(near) == weight::fixed ? 1 : 0; });
    return fixed > 1;
}

bool Obstacles::isSettled(Point cell) const
{
    const Grid &grid = m_live.grid;
    if (!grid.size().contains(cell) || !grid.isPowder(cell))
        return false;
    const Point below = cell + Point{0, 1};
    return grid.byteAt(Plane::Motion, cell) < 2 * motion::speedUnit
           && (grid.weightAt(below) == weight::fixed
               || (grid.isSolid(below) && grid.isSolid(below + Point{0, 1})));
}

bool Obstacles::isBlocked(const Box &box) const
{
    for (int y = box.corner.y; y < box.end().y; ++y) {
        for (int x = box.corner.x; x < box.end().x; ++x) {
            if (blocks({x, y}))
                return true;
        }
    }
    return false;
}

int Obstacles::countBlocking(const Box &box) const
{
    int count = 0;
    box.forEach([&](Point cell) { count += blocks(cell) ? 1 : 0; });
    return count;
}

int Obstacles::countSettled(const Box &box) const
{
    int count = 0;
    box.forEach([&](Point cell) { count += isSettled(cell) ? 1 : 0; });
    return count;
}

bool Obstacles::bears(const Box &box) const
{
    const Box below = edgeBeyond(box, {0, 1});
    return countBlocking(below) > 0 || countSettled(below) > 0;
}

const Box *Obstacles::ladderAt(const Box &box) const
{
    const int elbow = box.size.width / 4;
    const Box trunk{box.corner + Point{elbow, 0}, {box.size.width - 2 * elbow, box.size.height}};
    const auto found = std::ranges::find_if(
        m_ladders, [&](const Box &ladder) { return !(ladder & trunk).isEmpty(); });
    return found != m_ladders.end() ? &*found : nullptr;
}

bool Obstacles::isOnTopOfLadder(const Box &box) const
{
    return !m_ladders.empty() && !isOnLadder(box) && isOnLadder(moved(box, {0, 1}));
}

std::optional<Point> Obstacles::bodyCellIn(const Box &box) const
{
    std::optional<Point> found;
    const auto offCentre = [&](Point cell) {
        return std::abs(cell.x - box.centre().x) + std::abs(cell.y - box.centre().y);
    };
    (box & Box{{}, m_live.setup.size}).forEach([&](Point cell) {
        if (m_live.bodyTracker.ownerAt(cell) != BodyId::None
            && (!found || offCentre(cell) < offCentre(*found)))
            found = cell;
    });
    return found;
}

} // namespace silt::cells
