#pragma once

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/vector.h"

// The parts that the solvers of contacts and of joints share. The method is that of soft
// constraints in substeps, which Erin Catto describes for Box2D 3.

namespace silt::cells {

constexpr double substep = 1.0 / tuning::bodySubsteps;

/// A body while the solver moves it. The default is something that nothing can move.
struct Mover
{
    Vector velocity{};
    double spin = 0;
    double inverseMass = 0;
    double inverseInertia = 0;
    // These say how far it has moved since the round began.
    Vector shift{};
    double turn = 0;

    /// A round turns a body by little, so a few terms of the series are exact enough.
    Rotation rotation() const
    {
        const double square = turn * turn;
        return {{1 - square / 2 * (1 - square / 12), turn * (1 - square / 6 * (1 - square / 20))}};
    }

    void push(Vector impulse, double torque)
    {
        velocity += impulse * inverseMass;
        spin += torque * inverseInertia;
    }
};

/// Makes a constraint give like a damped spring, whatever the masses.
struct Softness
{
    /// The frequency is in cycles a round.
    static constexpr Softness of(double frequency, double damping)
    {
        const double omega = radiansPerTurn * frequency;
        const double drag = 2 * damping + substep * omega;
        const double give = 1 / (1 + substep * omega * drag);
        return {omega / drag, 1 - give, give};
    }

    double biasRate = 0;
    double massScale = 1;
    double impulseScale = 0;
};

/// Each substep first solves with a bias that corrects positions, and after moving relaxes without
/// it, so that the correction adds no energy.
enum class Stage { Correcting, Relaxing };

struct ImpulseRange
{
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
};

/// One way in which two bodies can move relative to each other.
class Freedom
{
public:
    /// Movement of a point along a direction. The arms lead to it from each centre of mass.
    static Freedom along(Vector direction, Mover &first, Vector firstArm, Mover &second,
                         Vector secondArm)
    {
        return {first, second, direction, cross(firstArm, direction), cross(secondArm, direction)};
    }
    static Freedom turning(Mover &first, Mover &second) { return {first, second, {}, 1, 1}; }

    double speed() const
    {
        return dot(m_direction, m_first->velocity - m_second->velocity)
               + m_firstLever * m_first->spin - m_secondLever * m_second->spin;
    }

    /// Returns how far they have moved this way since the round began.
    double travel() const
    {
        return dot(m_direction, m_first->shift - m_second->shift) + m_firstLever * m_first->turn
               - m_secondLever * m_second->turn;
    }

    Freedom reversed() const
    {
        return {*m_first, *m_second, -m_direction, -m_firstLever, -m_secondLever};
    }

    double mass() const { return m_mass; }

    void push(double impulse) const
    {
        m_first->push(m_direction * impulse, m_firstLever * impulse);
        m_second->push(m_direction * -impulse, m_secondLever * -impulse);
    }

    /// Changes the impulse of the substep so far, to bring the speed to a target.
    void drive(double target, double &impulse, ImpulseRange range = {},
               Softness softness = {}) const
    {
        const double wanted = impulse * (1 - softness.impulseScale)
                              + m_mass * softness.massScale * (target - speed());
        const double allowed = std::clamp(wanted, range.lowest, range.highest);
        push(allowed - impulse);
        impulse = allowed;
    }

    /// Keeps a gap from closing beyond zero, by an impulse that can only push it open.
    void limit(double gap, double &impulse, Stage stage, Softness softness,
               double strongest = ImpulseRange().highest) const
    {
        if (gap > 0)
            drive(-gap / substep, impulse, {0, strongest});
        else if (stage == Stage::Relaxing)
            drive(0, impulse, {0, strongest});
        else
            drive(std::min(-gap * softness.biasRate, tuning::maxPartingSpeed), impulse,
                  {0, strongest}, softness);
        if (gap < -tuning::maxOverlap && speed() < 0)
            drive(0, impulse, {0, strongest});
    }

    /// Holds an error at zero.
    void hold(double error, double &impulse, Stage stage, Softness softness) const
    {
        softness = stage == Stage::Relaxing ? Softness() : softness;
        drive(-error * softness.biasRate, impulse, {}, softness);
    }

private:
    Freedom(Mover &first, Mover &second, Vector direction, double firstLever, double secondLever)
        : m_first(&first)
        , m_second(&second)
        , m_direction(direction)
        , m_firstLever(firstLever)
        , m_secondLever(secondLever)
    {
        const double ease = (first.inverseMass + second.inverseMass) * dot(direction, direction)
                            + first.inverseInertia * firstLever * firstLever
                            + second.inverseInertia * secondLever * secondLever;
        m_mass = ease > 0 ? 1 / ease : 0;
    }

    Mover *m_first;
    Mover *m_second;
    Vector m_direction;
    double m_firstLever;
    double m_secondLever;
    double m_mass = 0;
};

} // namespace silt::cells
