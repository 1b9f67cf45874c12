#include "core/cells/engine/bodies/body_cells.h"
#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/crack.h"
#include "core/cells/engine/bodies/surroundings.h"
#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

/// Rounds to a whole number of steps, but keeps an old value that is nearly as close. Otherwise a
/// body that rests between two would flicker.
double rounded(double value, double old, double steps)
{
    return std::abs(value - old) * steps < 0.6 ? old : std::floor(value * steps + 0.5) / steps;
}

Placement placementOf(const RigidBody &body, Vector centre, double turns)
{
    // A step of the angle moves the furthest cell by less than one, and quarter turns are exact.
    const double steps = 4 * std::ceil(body.shape->radius() * 2.2);
    const Placement &old = body.placement;
    turns = rounded(turns, old.turns, steps);
    const Vector origin = centre - centreAt({{}, turns}, *body.shape);
    return {cellOf({rounded(origin.x, old.origin.x, 1), rounded(origin.y, old.origin.y, 1)}),
            turns};
}

/// A body's way from its last placement to its pose.
struct Journey
{
    BodyId id = BodyId::None;
    Vector from;
    double fromTurns = 0;
    Placement to;
    int stages = 1;
};

/// Among loose cells a body moves a cell at a time, or a thin wall would leap over them.
Journey journeyOf(LiveState &live, BodyId id)
{
    const RigidBody &body = live.bodies()[id];
    Journey journey{id, centreAt(body.placement, *body.shape), body.placement.turns,
                    placementOf(body, body.pose.position, body.pose.angle / radiansPerTurn)};
    const Vector shift = abs(centreAt(journey.to, *body.shape) - journey.from);
    const int way = nearest(std::max(shift.x, shift.y)
                            + std::abs(journey.to.turns - journey.fromTurns) * radiansPerTurn
                                  * body.shape->radius());
    const Box bounds = body.bounds();
    if (way > 1 && hasLooseCellsIn(live.grid, bounds.shrunk(-way)))
        journey.stages = way;
    const Box own = bounds & Box{{}, live.setup.size};
    for (int y = own.corner.y / bandHeight * bandHeight; !own.isEmpty() && y < own.end().y;
         y += bandHeight)
        live.activity.markSpanActive({y, own.corner.x, own.end().x});
    return journey;
}

bool hasRoomForHidden(const LiveState &live, const RigidBody &body)
{
    const CellMap map(body.placement);
    return std::ranges::any_of(body.hidden, [&](const HiddenCell &cell) {
        const Point place = map.toWorld(cell.own);
        return live.setup.size.contains(place) && live.grid.weightAt(place) != weight::fixed;
    });
}

void removeIfOutside(LiveState &live, BodyId id)
{
    const RigidBody &body = live.bodies()[id];
    if (body.hidden.size() == body.shape->cells().size()
        && (body.bounds() & Box{{}, live.setup.size}).isEmpty())
        live.bodies().remove(id);
}

} // namespace

void placeBodies(LiveState &live)
{
    Bodies &bodies = live.bodies();
    std::vector<Journey> journeys;
    int stages = 0;
    for (std::size_t slot = 0; const RigidBody &body : bodies.list) {
        if (++slot; body.shape && !body.rest.isAsleep) {
            journeys.push_back(journeyOf(live, static_cast<BodyId>(slot)));
            stages = std::max(stages, journeys.back().stages);
        }
    }
    // Where two overlap, both are put down again, so that the one in front stays in front.
    std::vector<bool> isOverlapping(stages > 0 ? bodies.list.size() + 1 : 0);
    for (const Joint &joint : stages > 0 ? std::span(bodies.joints) : std::span<Joint>()) {
        if (!live.settings().objects.objects[joint.object].isLine()
            && joint.ends[1].body != BodyId::None)
            isOverlapping[indexOf(joint.ends[0].body)] = true;
    }
    for (int remaining = stages - 1; remaining >= 0; --remaining) {
        std::vector<BodyMove> moves;
        for (const Journey &journey : journeys) {
            const RigidBody &body = bodies[journey.id];
            if (remaining >= journey.stages)
                continue;
            const double rest = static_cast<double>(remaining) / journey.stages;
            const Placement to =
                remaining == 0 ? journey.to
                               : placementOf(body, mix(body.pose.position, journey.from, rest),
                                             std::lerp(journey.to.turns, journey.fromTurns, rest));
            if (to != body.placement
                || (remaining == 0
                    && (hasRoomForHidden(live, body) || isOverlapping[indexOf(journey.id)])))
                moves.push_back({journey.id, to});
        }
        moveBodyCells(live, moves);
    }
    live.bodyTracker.sweptRooms.clear();
    for (const Impact &impact : std::exchange(live.bodyTracker.impacts, {}))
        crack(live, impact);
    for (const Journey &journey : journeys)
        removeIfOutside(live, journey.id);
    updateBodies(live);
}

} // namespace silt::cells
