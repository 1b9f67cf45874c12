#include "core/cells/engine/bodies/rigid_body.h"

#include "core/cells/engine/bodies/body_tuning.h"

namespace silt::cells {

Vector centreAt(const Placement &placement, const BodyShape &shape)
{
    return toVector(placement.origin)
           + Rotation::by(placement.turns * radiansPerTurn)(shape.centre());
}

RigidBody RigidBody::from(std::vector<ShapeCell> cells, const MaterialTable &materials)
{
    // The cells turn about the origin, and are rounded least if that is near the middle.
    Vector sum{};
    for (const ShapeCell &cell : cells)
        sum += toVector(cell.own);
    const Point origin = cellOf(sum / static_cast<double>(cells.size()));
    for (ShapeCell &cell : cells)
        cell.own = cell.own - origin;
    RigidBody body{.shape = std::make_shared<BodyShape>(std::move(cells), materials),
                   .placement = {origin}};
    body.pose.position = toVector(origin) + body.shape->centre();
    body.wake();
    return body;
}

Box RigidBody::bounds() const
{
    const Box &own = shape->bounds();
    const Vector half = Vector(own.size.width, own.size.height) / 2.0;
    const Rotation turn = rotation();
    const Vector middle = pose.position + turn(toVector(own.corner) + half - 0.5 - shape->centre());
    const Vector axis = abs(turn.axis);
    const Vector reach{dot(axis, half), dot(Vector(axis.y, axis.x), half)};
    const Vector radius(shape->radius());
    return Box::spanning(cellOf(max(middle - reach, pose.position - radius)),
                         cellOf(min(middle + reach, pose.position + radius)))
        .shrunk(-1);
}

void RigidBody::push(const Load &impulse)
{
    const auto limited = [](double speed, double limit) {
        return std::clamp(speed, -limit, limit);
    };
    velocity += impulse.force / shape->mass();
    velocity /= std::max(1.0, length(velocity) / tuning::maxBodySpeed);
    spin = limited(spin + impulse.torque / shape->inertia(), tuning::maxSpinOf(shape->radius()));
}

} // namespace silt::cells
