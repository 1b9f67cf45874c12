#pragma once

#include "core/cells/engine/play/obstacles.h"

namespace silt::cells {

/// Moves an actor's box through the obstacles a cell at a time, over steps and round corners.
class Walker
{
public:
    Walker(const Obstacles &obstacles, Actor &actor, const SceneObject &settings)
        : m_obstacles(obstacles)
        , m_actor(actor)
        , m_settings(settings)
    {
    }

    Box box() const { return {m_actor.corner, m_settings.box.size}; }
    /// The top of a ladder gives a footing unless the actor `descends`.
    bool hasFooting(bool descends) const;

    /// Gets out of solids that have moved into the box, if that takes only a short way.
    void escape();
    /// Leaves a ledge that is only a crumb of a cliff, or any rough wall would be a ladder.
    void slideOffCliff();
    /// Moves one cell toward the middle of a ladder that is within reach, or underfoot.
    void centreOnLadder();
    /// Moves one cell sideways, and up a step of at most `highestStep`. Returns the height that
    /// the move takes, or nothing if the way is blocked. Without the momentum for it, it stays.
    std::optional<int> stepAcross(int way, int highestStep);
    /// It may slide up to `slack` cells aside, to get past a corner.
    bool stepUp(int slack);
    bool stepDown(bool descends);
    /// Goes down to the ground, if that is within reach.
    void followGround(int reach, bool descends);
    /// Works its way up out of powder by one cell. With its head buried, it has to struggle.
    void riseFromPowder(bool struggles);

private:
    /// Returns the cells that are solid if what rises ahead of a box is a cliff and not a slope.
    Box cliffTestOf(int way, int highestStep) const;
    std::optional<int> heightOfStep(int way, int highestStep, bool avoidsPowder) const;

    const Obstacles &m_obstacles;
    Actor &m_actor;
    const SceneObject &m_settings;
};

} // namespace silt::cells
