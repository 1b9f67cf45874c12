#include "core/cells/engine/play/actor_loads.h"

#include "core/cells/engine/play/play_tuning.h"

namespace silt::cells {
namespace {

void pushBody(RigidBody &body, Vector arm, Vector impulse)
{
    Load load;
    load.add(arm, impulse);
    body.wake();
    body.push(load);
}

/// Pushes a point of a body toward a speed along a unit vector, with no more than an impulse.
void driveBody(RigidBody &body, Vector arm, Vector way, double speed, double strongest)
{
    const double lacking = std::max(speed - dot(way, body.velocityAt(arm)), 0.0);
    const double ease =
        1 / body.shape->mass() + cross(arm, way) * cross(arm, way) / body.shape->inertia();
    pushBody(body, arm, way * std::min(lacking / ease, strongest));
}

} // namespace

double ActorLoads::mass() const
{
    return tuning::massPerActorCell * static_cast<double>(m_box.size.area());
}

Vector ActorLoads::stand(double weightShare) const
{
    const std::optional<Point> cell = m_obstacles.bodyCellIn(edgeBeyond(m_box, {0, 1}));
    if (!cell)
        return {};
    RigidBody &body = bodyAt(*cell);
    const Vector arm = toVector(*cell) - body.pose.position;
    const double rounds = std::sqrt(m_live.settings().gravity);
    const Vector velocity = body.velocityAt(arm) * rounds;
    // The solver could not hold a splinter under a load of many times its weight.
    const double load = std::min(mass() * weightShare, 3 * body.shape->mass());
    pushBody(body, arm, {0, load * Flyer::gravity * rounds});
    return velocity;
}

void ActorLoads::push(int way) const
{
    const Box ahead = edgeBeyond(m_box, {way, 0});
    const std::optional<Point> cell = m_obstacles.bodyCellIn(ahead);
    if (!cell)
        return;
    RigidBody &body = bodyAt(*cell);
    // It pushes low, where a crate slides rather than tips.
    const double height =
        std::clamp<double>(body.pose.position.y + 2, ahead.corner.y, ahead.end().y - 1);
    driveBody(body, Vector(cell->x, height) - body.pose.position, {way, 0}, tuning::pushingSpeed,
              tuning::pushingStrength * mass() * Flyer::gravity);
}

void ActorLoads::bear(int facing) const
{
    constexpr double liftingSpeed = 0.4;
    constexpr double shruggingSpeed = 0.35;
    const Box head{m_box.corner - Point{0, 1}, {m_box.size.width, m_box.size.height / 2 + 1}};
    const std::optional<Point> cell = m_obstacles.bodyCellIn(head);
    if (!cell || bodyAt(*cell).shape->mass() > tuning::pushingStrength * mass()
        || bodyAt(*cell).rest.isAsleep)
        return;
    RigidBody &body = bodyAt(*cell);
    const double strongest = tuning::terminalSpeed * body.shape->mass();
    const double aside = body.pose.position.x - middleOf(m_box).x;
    driveBody(body, {}, {0, -1}, cell->y >= m_box.corner.y ? liftingSpeed : 0, strongest);
    driveBody(body, {}, {std::abs(aside) < 1 ? -facing : (aside < 0 ? -1 : 1), 0}, shruggingSpeed,
              strongest / 100);
}

} // namespace silt::cells
