#pragma once

#include "core/terrain/engine/live_object.h"
#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

/// What stands in an object's way: fixed matter, and the other objects.
class Obstacles
{
public:
    struct Step
    {
        Pose pose;
        ColumnCast cast;
    };

    /// `mover` is one of `all`.
    Obstacles(const LiveState &live, std::span<const LiveObject> all, LiveObject &mover,
              const WorldSetup &setup);

    /// Returns the step toward a pose that takes the object no deeper into anything. It may ride up
    /// over an obstacle, or slide along it. Returns nothing if the object is stopped.
    std::optional<Step> stepToward(const Pose &wanted);

private:
    struct Overlap
    {
        Volume volume = 0;
        Height lift = 0; ///< how far the object has to rise to clear it
    };

    /// Returns the step to a pose, or to just above what is in its way there.
    std::optional<Step> stepOnto(Pose pose);
    Overlap overlapOf(const ColumnCast &cast) const;
    bool allows(const Overlap &overlap) const;

    const LiveState &m_live;
    std::span<const LiveObject> m_all;
    LiveObject &m_mover;
    const WorldSetup &m_setup;
};

} // namespace silt::terrain
