#include "core/cells/engine/bodies/squeeze.h"

namespace silt::cells {
namespace {

/// The forces of the last round on one body.
struct Squeeze
{
    void add(Vector force)
    {
        total += length(force);
        net += force;
    }
    /// Returns the mass whose weight would press as hard as the forces that cancel. Joints alone
    /// count for nothing, as the links of a chain would gain energy with their inertia.
    double mass() const
    {
        return std::min((total - length(net)) / 2, contacts) / tuning::bodyGravity;
    }

    double total = 0;
    double contacts = 0;
    Vector net{};
    double struckBy = 0; ///< the mass that is about to drive it against something
};

/// Whether a body will meet something else, if it is driven along a way.
bool isBacked(BodyId id, Vector way, std::span<const Touch> touches)
{
    return std::ranges::any_of(touches, [=](const Touch &touch) {
        const double side = touch.first == id ? -1 : touch.second == id ? 1 : 0;
        const double closing = side * dot(touch.normal, way);
        return closing > 0.3 * length(way) && closing > touch.gap;
    });
}

void noteBlow(const Bodies &bodies, const Touch &touch, std::span<const Touch> touches,
              std::span<Squeeze> squeezes)
{
    const RigidBody &first = bodies[touch.first];
    const RigidBody &second = bodies[touch.second];
    const double ratio = first.shape->mass() / second.shape->mass();
    if (std::max(ratio, 1 / ratio) < tuning::maxMassRatio)
        return;
    const RigidBody &heavy = ratio > 1 ? first : second;
    const BodyId light = ratio > 1 ? touch.second : touch.first;
    const Vector way = ratio > 1 ? -touch.normal : touch.normal;
    const double reach = dot(heavy.velocityAt(touch.point - heavy.pose.position), way)
                         + tuning::bodyGravity - touch.gap;
    double &struckBy = squeezes[indexOf(light)].struckBy;
    if (reach > 0 && struckBy < heavy.shape->mass()
        && isBacked(light, way * (reach + tuning::restingDistance), touches))
        struckBy = heavy.shape->mass();
}

} // namespace

void stiffenSqueezed(const Bodies &bodies, std::span<const Touch> touches,
                     std::span<const JointSolver> joints, std::span<Mover> movers)
{
    std::vector<Squeeze> squeezes(movers.size());
    for (const Touch &touch : touches) {
        if (const Vector force = touch.normal * (touch.normalImpulse / substep);
            touch.normalImpulse > 0) {
            squeezes[indexOf(touch.first)].add(force);
            squeezes[indexOf(touch.second)].add(-force);
            for (const BodyId id : {touch.first, touch.second})
                squeezes[indexOf(id)].contacts += touch.normalImpulse / substep;
        }
        if (touch.second != BodyId::None)
            noteBlow(bodies, touch, touches, squeezes);
    }
    for (const JointSolver &solver : joints) {
        squeezes[indexOf(solver.joint().ends[0].body)].add(solver.force());
        squeezes[indexOf(solver.joint().ends[1].body)].add(-solver.force());
    }
    for (std::size_t index = 0; Mover & mover : movers) {
        const Squeeze &squeeze = squeezes[index++];
        const double wanted = std::max(squeeze.mass(), squeeze.struckBy) / tuning::maxMassRatio;
        const double gain = std::clamp(wanted * mover.inverseMass, 1.0, tuning::maxStiffening);
        mover.inverseMass /= gain;
        mover.inverseInertia /= gain;
    }
}

} // namespace silt::cells
