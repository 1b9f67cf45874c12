#pragma once

#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/bodies/constraint.h"
#include "core/cells/engine/play/objects.h"

namespace silt::cells {

/// An attachment while the solver moves its body.
class MovingEnd
{
public:
    MovingEnd(const Bodies &bodies, const Attachment &end, std::span<Mover> movers);

    /// Catches up with the body's movement.
    void update();

    Mover *mover;
    Vector arm{}; ///< from the body's centre of mass
    Vector place{};
    double angle = 0;

private:
    Pose m_start;
    Vector m_startArm{};
};

/// Solves one joint for one round.
class JointSolver
{
public:
    /// `gravity` is the scene's, which sets how long a round is.
    JointSolver(Joint &joint, const SceneObject &object, const Bodies &bodies,
                std::span<Mover> movers, double gravity, bool isPowered);

    const Joint &joint() const { return *m_joint; }
    /// Returns the force on the first end in the last substep.
    Vector force() const;

    /// Applies the impulses of the last substep.
    void warmStart();
    void solve(Stage stage);
    /// Breaks the joint if its load is too great.
    void finish();

private:
    /// Returns the way that the joint leaves free, or for a rope or a spring its length.
    Freedom freedom() const;
    double position() const;
    Vector axis() const;
    Freedom along(Vector direction) const;
    void solveMotorAndLimits(Stage stage);
    void solveSpring();

    Joint *m_joint;
    const SceneObject *m_object;
    std::array<MovingEnd, 2> m_ends;
    double m_forcePerNewton;
    double m_motorSpeed = 0;
    double m_motorImpulse = 0;
};

/// Pulls a body toward the Grab tool for one round.
class GripSolver
{
public:
    GripSolver(Grip &grip, const Bodies &bodies, std::span<Mover> movers);

    void warmStart() const;
    void solve();

private:
    Grip *m_grip;
    MovingEnd m_end;
    MovingEnd m_target;
    double m_maxImpulse;
};

} // namespace silt::cells
