#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// Returns the step in which a pull overcomes a cell's weight or its friction, if it does.
std::optional<Point> stepOfPull(Vector pull, double weight)
{
    if (-pull.y > std::max(weight, std::abs(pull.x)))
        return Point{0, -1};
    if (std::abs(pull.x) > tuning::grainFriction * std::max(weight + pull.y, Flyer::gravity / 2))
        return Point{pull.x > 0 ? 1 : -1, 0};
    return std::nullopt;
}

/// Cells in the grid only fall straight down, so what is pulled any other way has to fly.
void tearLoose(LiveState &live, Point place)
{
    const Grid &grid = live.grid;
    if (std::ranges::none_of(sides, [&](Point side) { return grid.isVacant(place + side); }))
        return;
    const double weight = grid.isAiry(place) ? 0 : Flyer::gravity * live.settings().gravity;
    const std::optional<Point> step =
        stepOfPull(live.field.at(toVector(place), grid.materialAt(place)), weight);
    if (step && grid.isVacant(place + *step))
        live.throwCell(place, place, *step * Flyer::unit);
}

void pullBodies(LiveState &live)
{
    for (const BodyId id : live.bodies().ids()) {
        RigidBody &body = live.bodies()[id];
        const Vector pull = live.field.at(body.pose.position, body.shape->cells().front().material);
        if (pull == Vector())
            continue;
        body.wake();
        body.push({pull * (body.shape->mass() / std::sqrt(live.settings().gravity))});
    }
}

} // namespace

void attract(LiveState &live)
{
    const Box before = std::exchange(live.field, ForceField(live)).bounds();
    // A force acts further than a patch, so all that it reaches stays awake.
    for (const Box &box : {before, live.field.bounds()}) {
        for (int y = box.corner.y; y < box.end().y; ++y)
            live.activity.markSpanActive({y, box.corner.x, box.end().x});
    }
    if (live.field.isEmpty())
        return;
    pullBodies(live);
    if (!live.settings().fallsDown())
        return;
    live.field.bounds().forEach([&](Point place) {
        if (!live.grid.isVacant(place) && live.grid.weightAt(place) != weight::fixed)
            tearLoose(live, place);
    });
}

} // namespace silt::cells
