#pragma once

#include "core/cells/engine/play/obstacles.h"

namespace silt::cells {

/// The forces that an actor puts on the rigid bodies around its box, for one tick.
class ActorLoads
{
public:
    ActorLoads(LiveState &live, const Obstacles &obstacles, const Box &box)
        : m_live(live)
        , m_obstacles(obstacles)
        , m_box(box)
    {
    }

    /// Presses with a share of its weight on the body underfoot. Returns that body's velocity
    /// there.
    Vector stand(double weightShare) const;
    void push(int way) const;
    /// Holds up a body that comes down on it, as far as its strength goes, and shrugs it off.
    void bear(int facing) const;

private:
    double mass() const;
    RigidBody &bodyAt(Point cell) const
    {
        return m_live.bodies()[m_live.bodyTracker.ownerAt(cell)];
    }

    LiveState &m_live;
    const Obstacles &m_obstacles;
    Box m_box;
};

} // namespace silt::cells
