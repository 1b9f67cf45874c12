#include "core/cells/engine/bodies/joint_solver.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace silt::cells {
namespace {

using Type = SceneObject::Type;

constexpr Softness jointSoftness = Softness::of(tuning::jointFrequency, tuning::jointDamping);

void pushApart(const MovingEnd &first, const MovingEnd &second, Vector impulse)
{
    first.mover->push(impulse, cross(first.arm, impulse));
    second.mover->push(-impulse, -cross(second.arm, impulse));
}

/// Holds two points together. Both axes are solved at once, since on a long arm each disturbs the
/// other.
void pin(const MovingEnd &first, const MovingEnd &second, Vector &impulse, Softness softness,
         double strongest = ImpulseRange().highest)
{
    glm::dmat2 ease(0);
    Vector slip{};
    for (const auto &[end, sign] : {std::pair(&first, 1.0), std::pair(&second, -1.0)}) {
        const Vector swing = perpendicular(end->arm);
        ease += glm::dmat2(end->mover->inverseMass)
                + outerProduct(swing, swing) * end->mover->inverseInertia;
        slip += (end->mover->velocity + swing * end->mover->spin) * sign;
    }
    const Vector bias = (first.place - second.place) * softness.biasRate;
    Vector wanted =
        impulse * (1 - softness.impulseScale) - inverse(ease) * (slip + bias) * softness.massScale;
    wanted /= std::max(1.0, length(wanted) / strongest);
    pushApart(first, second, wanted - std::exchange(impulse, wanted));
}

} // namespace

MovingEnd::MovingEnd(const Bodies &bodies, const Attachment &end, std::span<Mover> movers)
    : mover(&movers[indexOf(end.body)])
    , m_start(end.body == BodyId::None ? Pose{end.anchor} : bodies[end.body].pose)
    , m_startArm(bodies.placeOf(end) - m_start.position)
{
    update();
}

void MovingEnd::update()
{
    arm = mover->rotation()(m_startArm);
    place = m_start.position + mover->shift + arm;
    angle = m_start.angle + mover->turn;
}

JointSolver::JointSolver(Joint &joint, const SceneObject &object, const Bodies &bodies,
                         std::span<Mover> movers, double gravity, bool isPowered)
    : m_joint(&joint)
    , m_object(&object)
    , m_ends{{{bodies, joint.ends[0], movers}, {bodies, joint.ends[1], movers}}}
    , m_forcePerNewton(1 / (tuning::newtonsPerForce * gravity))
{
    if (!object.motor)
        return;
    const bool turns = object.type == Type::Hinge;
    m_motorSpeed = object.motorSpeed(isPowered) * (turns ? radiansPerTurn : 1)
                   / (tuning::ticksPerSecond * std::sqrt(gravity));
    double lift = 0;
    for (const Attachment &end : joint.ends) {
        if (end.body != BodyId::None) {
            const BodyShape &shape = *bodies[end.body].shape;
            lift =
                std::max(lift, shape.mass() * tuning::bodyGravity * (turns ? shape.radius() : 1));
        }
    }
    m_motorImpulse = substep
                     * (object.strength ? *object.strength * m_forcePerNewton
                                              / (turns ? tuning::metresPerCell : 1)
                                        : tuning::motorStrength * lift);
}

Vector JointSolver::axis() const
{
    if (m_object->type == Type::Slider)
        return Rotation::by(m_ends[1].angle - m_joint->startAngles[1]
                            - m_object->direction * radiansPerDegree)
            .axis;
    const Vector apart = m_ends[0].place - m_ends[1].place;
    return length(apart) > 1e-6 ? normalize(apart) : Vector(0, 1);
}

/// Both bodies are pushed at the first's point, so that the impulses make no torque between them.
Freedom JointSolver::along(Vector direction) const
{
    const auto &[first, second] = m_ends;
    return Freedom::along(direction, *first.mover, first.arm, *second.mover,
                          second.arm + first.place - second.place);
}

Freedom JointSolver::freedom() const
{
    return m_object->type == Type::Hinge ? Freedom::turning(*m_ends[0].mover, *m_ends[1].mover)
                                         : along(axis());
}

double JointSolver::position() const
{
    return m_object->type == Type::Hinge ? m_ends[0].angle - m_joint->startAngles[0]
                                               - m_ends[1].angle + m_joint->startAngles[1]
                                         : dot(m_ends[0].place - m_ends[1].place, axis());
}

Vector JointSolver::force() const
{
    const auto &[holding, motor, lowerLimit, upperLimit] = m_joint->impulses;
    if (m_object->type == Type::Hinge)
        return holding / substep;
    if (m_object->isLine())
        return axis() * (-holding.x / substep);
    return (axis() * (motor + lowerLimit - upperLimit) + perpendicular(axis()) * holding.x)
           / substep;
}

void JointSolver::warmStart()
{
    Joint::Impulses &impulses = m_joint->impulses;
    impulses.motor = std::clamp(impulses.motor, -m_motorImpulse, m_motorImpulse);
    if (!m_object->limits)
        impulses.lowerLimit = impulses.upperLimit = 0;
    if (m_object->isLine()) {
        freedom().push(-impulses.holding.x);
        return;
    }
    freedom().push(impulses.motor + impulses.lowerLimit - impulses.upperLimit);
    if (m_object->type == Type::Hinge) {
        pushApart(m_ends[0], m_ends[1], impulses.holding);
    } else {
        along(perpendicular(axis())).push(impulses.holding.x);
        Freedom::turning(*m_ends[0].mover, *m_ends[1].mover).push(impulses.holding.y);
    }
}

void JointSolver::solve(Stage stage)
{
    for (MovingEnd &end : m_ends)
        end.update();
    auto &[first, second] = m_ends;
    Vector &holding = m_joint->impulses.holding;
    if (m_object->type == Type::Rope) {
        along(-axis()).limit(m_object->length.value_or(m_joint->startLength) - position(),
                             holding.x, stage, jointSoftness);
    } else if (m_object->type == Type::Spring) {
        solveSpring();
    } else if (m_object->type == Type::Hinge) {
        solveMotorAndLimits(stage);
        pin(first, second, holding, stage == Stage::Correcting ? jointSoftness : Softness());
    } else {
        solveMotorAndLimits(stage);
        Freedom::turning(*first.mover, *second.mover)
            .hold(first.angle - m_joint->startAngles[0] - second.angle + m_joint->startAngles[1],
                  holding.y, stage, jointSoftness);
        const Vector sideways = perpendicular(axis());
        along(sideways).hold(dot(first.place - second.place, sideways), holding.x, stage,
                             jointSoftness);
    }
}

void JointSolver::solveMotorAndLimits(Stage stage)
{
    Joint::Impulses &impulses = m_joint->impulses;
    const Freedom free = freedom();
    if (m_object->motor)
        free.drive(m_motorSpeed, impulses.motor, {-m_motorImpulse, m_motorImpulse});
    if (const std::optional<SceneObject::Limits> &limits = m_object->limits) {
        const double unit = m_object->type == Type::Hinge ? radiansPerDegree : 1;
        free.limit(position() - limits->lowest * unit, impulses.lowerLimit, stage, jointSoftness);
        free.reversed().limit(limits->highest * unit - position(), impulses.upperLimit, stage,
                              jointSoftness);
    }
}

/// A spring is a soft constraint whose frequency follows from its stiffness, so none is too stiff.
void JointSolver::solveSpring()
{
    const Freedom shortening = along(-axis());
    const double stiffness = m_object->stiffness * m_forcePerNewton * tuning::metresPerCell;
    const Softness softness =
        Softness::of(std::sqrt(stiffness / shortening.mass()) / radiansPerTurn, m_object->damping);
    const double stretch = position() - m_object->length.value_or(m_joint->startLength);
    shortening.drive(std::clamp(stretch * softness.biasRate,
                                -tuning::maxBodySpeed / softness.massScale,
                                tuning::maxBodySpeed / softness.massScale),
                     m_joint->impulses.holding.x, {}, softness);
}

void JointSolver::finish()
{
    const Vector holding = m_joint->impulses.holding;
    const double impulse = m_object->type == Type::Hinge ? length(holding) : std::abs(holding.x);
    if (m_object->breaks && impulse / substep > *m_object->breaks * m_forcePerNewton)
        m_joint->snap();
}

GripSolver::GripSolver(Grip &grip, const Bodies &bodies, std::span<Mover> movers)
    : m_grip(&grip)
    , m_end(bodies, grip.end, movers)
    , m_target(bodies, {BodyId::None, grip.target}, movers)
    , m_maxImpulse(tuning::gripStrength * tuning::bodyGravity * substep
                   * bodies[grip.end.body].shape->mass())
{
}

void GripSolver::warmStart() const
{
    // A held body would otherwise swing for ever.
    m_end.mover->spin *= 1 - tuning::gripSpinDrag * substep;
    pushApart(m_end, m_target, m_grip->impulse);
}

void GripSolver::solve()
{
    m_end.update();
    pin(m_end, m_target, m_grip->impulse, Softness::of(tuning::gripFrequency, tuning::gripDamping),
        m_maxImpulse);
}

} // namespace silt::cells
