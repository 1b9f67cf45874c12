#include "core/cells/engine/bodies/body_solver.h"

#include "core/cells/engine/bodies/squeeze.h"

#include <glm/matrix.hpp>

namespace silt::cells {
namespace {

class ContactSolver
{
public:
    ContactSolver(Touch &touch, const Bodies &bodies, std::span<Mover> movers)
        : m_touch(&touch)
        , m_normal(freedomOf(touch, touch.normal, bodies, movers))
        , m_tangent(freedomOf(touch, perpendicular(touch.normal), bodies, movers))
        , m_rolling(Freedom::turning(movers[indexOf(touch.first)], movers[indexOf(touch.second)]))
        , m_approach(-m_normal.speed())
    {
    }

    bool hasBodiesOf(const ContactSolver &other) const
    {
        return m_touch->first == other.m_touch->first && m_touch->second == other.m_touch->second;
    }

    void warmStart() const
    {
        m_normal.push(m_touch->normalImpulse);
        m_tangent.push(m_touch->frictionImpulse);
        if (m_rollingImpulse != 0)
            m_rolling.push(m_rollingImpulse);
    }

    void solve(Stage stage)
    {
        constexpr Softness softness =
            Softness::of(tuning::contactFrequency, tuning::contactDamping);
        Touch &touch = *m_touch;
        m_normal.limit(touch.gap + m_normal.travel(), touch.normalImpulse, stage, softness,
                       touch.maxForce * substep);
    }

    bool isLanding() const
    {
        return m_approach > tuning::landingSpeed && m_touch->normalImpulse > 0;
    }

    void solveFriction(Stage stage)
    {
        Touch &touch = *m_touch;
        m_totalImpulse += stage == Stage::Relaxing ? touch.normalImpulse : 0;
        if (touch.normalImpulse == 0 && touch.frictionImpulse == 0 && m_rollingImpulse == 0)
            return;
        const double grip = touch.friction * touch.normalImpulse;
        // Stopping the speed alone leaves a little each round, and a heap would creep for ever.
        const double creep = stage == Stage::Correcting ? touch.creep + m_tangent.travel() : 0;
        m_tangent.drive(-creep * tuning::creepRecovery, touch.frictionImpulse, {-grip, grip});
        if (const double drag = touch.rollingArm * touch.normalImpulse; touch.rollingArm > 0)
            m_rolling.drive(0, m_rollingImpulse, {-drag, drag});
    }

    /// Lists a hard landing for each of the two bodies. The lighter one takes more of it.
    void noteImpacts(BodyTracker &tracker) const
    {
        const Touch &touch = *m_touch;
        if (m_approach < tuning::crackingSpeed || m_totalImpulse == 0)
            return;
        const Bodies &bodies = tracker.bodies;
        const double speed = std::isinf(touch.maxForce)
                                 ? m_approach
                                 : std::min(m_approach, m_totalImpulse / m_normal.mass());
        const double own = bodies[touch.first].shape->mass();
        const double share =
            touch.second == BodyId::None ? 1 : 1 - own / (own + bodies[touch.second].shape->mass());
        tracker.impacts.push_back(
            {touch.first, bodies[touch.first].toOwn(touch.point), touch.normal, speed * share});
        if (touch.second != BodyId::None)
            tracker.impacts.push_back(
                {touch.second, bodies[touch.second].toOwn(touch.point - touch.normal * touch.gap),
                 -touch.normal, speed * (1 - share)});
    }

    /// Moves the contact along with its bodies. Their poses have to be those of the round's start.
    void advance(const Bodies &bodies, std::span<const Mover> movers) const
    {
        Touch &touch = *m_touch;
        const Mover &first = movers[indexOf(touch.first)];
        const Vector centre = bodies[touch.first].pose.position;
        const bool sticks = std::abs(touch.frictionImpulse) < touch.friction * touch.normalImpulse;
        touch.creep = sticks ? std::clamp(touch.creep + m_tangent.travel(), -tuning::maxCreep,
                                          tuning::maxCreep)
                             : 0;
        touch.gap += m_normal.travel();
        touch.slip +=
            touch.normal * m_normal.travel() + perpendicular(touch.normal) * m_tangent.travel();
        touch.turn += m_rolling.travel();
        touch.point = centre + first.shift + first.rotation()(touch.point - centre);
        touch.normal = movers[indexOf(touch.second)].rotation()(touch.normal);
    }

private:
    static Freedom freedomOf(const Touch &touch, Vector direction, const Bodies &bodies,
                             std::span<Mover> movers)
    {
        const auto armOf = [&](BodyId id) {
            return id == BodyId::None ? Vector() : touch.point - bodies[id].pose.position;
        };
        return Freedom::along(direction, movers[indexOf(touch.first)], armOf(touch.first),
                              movers[indexOf(touch.second)], armOf(touch.second));
    }

    Touch *m_touch;
    Freedom m_normal;
    Freedom m_tangent;
    Freedom m_rolling;
    double m_approach;
    double m_rollingImpulse = 0;
    double m_totalImpulse = 0;
};

/// The drag is solved for at the end of the round, so that even honey cannot reverse a light body.
Mover moverOf(const RigidBody &body, const FluidLoad &fluid)
{
    const BodyShape &shape = *body.shape;
    const double mass = shape.mass() + fluid.addedMass;
    const double inertia = shape.inertia() * mass / shape.mass();
    glm::dvec3 motion = glm::dvec3(body.velocity, body.spin) * (1 - tuning::bodyAirDrag);
    if (fluid.drag != glm::dmat3(0)) {
        const glm::dmat3 masses{{mass, 0, 0}, {0, mass, 0}, {0, 0, inertia}};
        motion = inverse(masses + fluid.drag) * (masses * motion + fluid.current);
    }
    return {{motion.x, motion.y}, motion.z, 1 / mass, 1 / inertia};
}

class RoundSolver
{
public:
    RoundSolver(LiveState &live, std::span<const BodyId> awake, std::span<const FluidLoad> loads,
                std::span<Touch> touches)
        : m_bodies(live.bodies())
        , m_down(toVector(live.settings().down()))
        , m_awake(awake)
        , m_loads(loads)
        , m_movers(m_bodies.list.size() + 1)
    {
        for (std::size_t index = 0; const BodyId id : awake)
            m_movers[indexOf(id)] = moverOf(m_bodies[id], loads[index++]);
        const auto isAwake = [&](const Attachment &end) {
            return m_movers[indexOf(end.body)].inverseMass > 0;
        };
        for (Joint &joint : m_bodies.joints) {
            if (joint.ends[0].body != joint.ends[1].body
                && std::ranges::any_of(joint.ends, isAwake))
                m_joints.emplace_back(joint, live.settings().objects.objects[joint.object],
                                      m_bodies, m_movers, live.settings().gravity,
                                      live.isPowered(joint.object));
        }
        stiffenSqueezed(m_bodies, touches, m_joints, m_movers);
        // What is solved last holds best, and that has to be the ground.
        m_contacts.reserve(touches.size());
        for (const bool isGround : {false, true}) {
            for (Touch &touch : touches) {
                if ((touch.second == BodyId::None) == isGround)
                    m_contacts.emplace_back(touch, m_bodies, m_movers);
            }
        }
        if (m_bodies.grip)
            m_grip.emplace(*m_bodies.grip, m_bodies, m_movers);
    }

    void step()
    {
        for (std::size_t index = 0; const BodyId id : m_awake) {
            const Load &load = m_loads[index++].load;
            const Vector weight = m_down * (m_bodies[id].shape->mass() * tuning::bodyGravity);
            m_movers[indexOf(id)].push((load.force + weight) * substep, load.torque * substep);
        }
        if (m_grip)
            m_grip->warmStart();
        std::ranges::for_each(m_joints, &JointSolver::warmStart);
        std::ranges::for_each(m_contacts, &ContactSolver::warmStart);
        solve(Stage::Correcting);
        for (const BodyId id : m_awake) {
            Mover &mover = m_movers[indexOf(id)];
            const double maxSpin = tuning::maxSpinOf(m_bodies[id].shape->radius());
            mover.velocity /= std::max(1.0, length(mover.velocity) / tuning::maxBodySpeed);
            mover.spin = std::clamp(mover.spin, -maxSpin, maxSpin);
            mover.shift += mover.velocity * substep;
            mover.turn += mover.spin * substep;
        }
        solve(Stage::Relaxing);
    }

    void finish(LiveState &live)
    {
        for (const ContactSolver &contact : m_contacts) {
            contact.noteImpacts(live.bodyTracker);
            contact.advance(m_bodies, m_movers);
        }
        std::ranges::for_each(m_joints, &JointSolver::finish);
        for (std::size_t index = 0; const BodyId id : m_awake) {
            const Mover &mover = m_movers[indexOf(id)];
            RigidBody &body = m_bodies[id];
            body.pose = {body.pose.position + mover.shift, body.pose.angle + mover.turn};
            body.velocity = mover.velocity;
            body.spin = mover.spin;
            body.push({});
            sweepRooms(live, m_loads[index++], mover.shift, mover.turn);
        }
    }

private:
    void solve(Stage stage)
    {
        if (m_grip)
            m_grip->solve();
        for (JointSolver &joint : m_joints)
            joint.solve(stage);
        // A pair's friction comes after all its points have shared the load, or a box that lands
        // flat would be set sliding or rocking.
        for (auto first = m_contacts.begin(); first != m_contacts.end();) {
            auto end = first;
            for (; end != m_contacts.end() && end->hasBodiesOf(*first); ++end)
                end->solve(stage);
            const bool isLanding =
                end - first > 1 && std::any_of(first, end, std::mem_fn(&ContactSolver::isLanding));
            for (int pass = 0; isLanding && pass < tuning::landingPasses; ++pass)
                std::for_each(first, end, [=](ContactSolver &contact) { contact.solve(stage); });
            for (; first != end; ++first)
                first->solveFriction(stage);
        }
    }

    Bodies &m_bodies;
    Vector m_down;
    std::span<const BodyId> m_awake;
    std::span<const FluidLoad> m_loads;
    std::vector<Mover> m_movers; ///< by `BodyId`
    std::vector<ContactSolver> m_contacts;
    std::vector<JointSolver> m_joints;
    std::optional<GripSolver> m_grip;
};

} // namespace

void solveBodies(LiveState &live, std::span<const BodyId> awake, std::span<const FluidLoad> loads,
                 std::span<Touch> touches)
{
    RoundSolver solver(live, awake, loads, touches);
    for (int step = 0; step < tuning::bodySubsteps; ++step)
        solver.step();
    solver.finish(live);
}

} // namespace silt::cells
