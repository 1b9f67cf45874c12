// Each row of a piston has an arm of its own, which grows while it has power and shrinks otherwise.

#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// Brings a body up to the speed of an arm, and a little more to get it clear.
void shove(LiveState &live, BodyId id, Point step)
{
    RigidBody &body = live.bodies()[id];
    const double speed = 1.5 / tuning::ticksPerStroke / std::sqrt(live.settings().gravity);
    const double lacking = speed - dot(body.velocity, toVector(step));
    body.wake();
    body.push({toVector(step) * (std::max(lacking, 0.0) * body.shape->mass())});
}

/// Moves a cell of a fluid to the surface of the pool beside it, and tells whether there is one.
bool displace(LiveState &live, Point place)
{
    const auto isFluid = [&](Point other) {
        return live.setup.size.contains(other) && !live.grid.isVacant(other)
               && live.materialAt(other).isFluid();
    };
    for (const int way : {-1, 1}) {
        for (Point foot = place;
             isFluid(foot) && std::abs(foot.x - place.x) < tuning::maxPushedCells; foot.x += way) {
            Point top = foot;
            while (isFluid(top))
                --top.y;
            if (live.grid.isVacant(top)) {
                live.exchange(place, top);
                return true;
            }
        }
    }
    return false;
}

/// Moves the loose cells from a place onward by a step, and tells whether the place is then free.
bool clearWay(LiveState &live, Point place, Point step)
{
    const Grid &grid = live.grid;
    Point end = place;
    for (int count = 0; !grid.isVacant(end); ++count, end = end + step) {
        if (grid.weightAt(end) != weight::fixed && count < tuning::maxPushedCells)
            continue;
        if (grid.size().contains(end) && live.bodyTracker.ownerAt(end) != BodyId::None)
            shove(live, live.bodyTracker.ownerAt(end), step);
        return end != place && displace(live, place);
    }
    for (; end != place; end = end - step)
        live.exchange(end, end - step);
    return true;
}

} // namespace

void movePistons(LiveState &live)
{
    if (live.tick % tuning::ticksPerStroke != 0)
        return;
    for (const MaterialId id : live.presentWith(&Material::pushes)) {
        const Piston piston = live.materials()[id].pushes.value_or(Piston());
        const Point step = stepOf(piston.toward);
        if (piston.arm == MaterialId::Empty)
            continue;
        for (const Point place : live.placesOf(id)) {
            int length = 0;
            while (length < piston.stroke
                   && live.grid.materialAt(place + step * (length + 1)) == piston.arm)
                ++length;
            const Point tip = place + step * length;
            if (!live.isPoweredAt(place) && length > 0)
                live.put(tip, {});
            else if (live.isPoweredAt(place) && length < piston.stroke
                     && clearWay(live, tip + step, step))
                live.put(tip + step, live.setup.makeCell(piston.arm, tip + step,
                                                         live.randomFor(RandomStream::Piston)));
        }
    }
}

} // namespace silt::cells
