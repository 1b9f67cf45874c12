#include "core/cells/engine/bodies/riders.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/surroundings.h"

namespace silt::cells {

void Riders::pickUp(BodyId id, const Placement &to)
{
    const Grid &grid = m_live.grid;
    const RigidBody &body = m_live.bodies()[id];
    const CellMap before(body.placement);
    const CellMap after(to);
    const auto pickUpFrom = [&](Point own) {
        const Point base = before.toWorld(own);
        const Point shift = after.toWorld(own) - base;
        int height = 0;
        while (height <= tuning::powderColumn && isSettled(grid, base - Point{0, height + 1}))
            ++height;
        // A body that is buried deeper moves through the powder.
        if (height == 0 || height > tuning::powderColumn || shift == Point())
            return;
        for (Point place = base - Point{0, height}; place != base; ++place.y) {
            m_riders.push_back({{place, id, grid.at(place)}, place + shift});
            m_live.replace(place, {});
        }
    };
    for (const std::vector<OutlineEdge> &loop : body.shape->outline().loops) {
        for (const OutlineEdge &edge : loop)
            pickUpFrom(edge.cell);
    }
}

void Riders::putDown(std::vector<SweptPlace> &entered, std::vector<SweptPlace> &left) const
{
    const Grid &grid = m_live.grid;
    for (const auto &[from, to] : m_riders) {
        if (!grid.size().contains(to) || grid.isSolid(to)) {
            entered.push_back(from);
            continue;
        }
        if (!grid.isVacant(to))
            entered.push_back({to, from.body, grid.at(to)});
        m_live.flowTracker.note(from.cell.material, from.place, to);
        m_live.replace(to, from.cell);
    }
    for (const Rider &rider : m_riders) {
        if (grid.isVacant(rider.from.place))
            left.push_back({rider.from.place, rider.from.body});
    }
}

} // namespace silt::cells
