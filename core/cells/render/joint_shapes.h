#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"

// These say where joints are and what they look like.

namespace silt::cells {

/// Where a joint is at one moment. A hinge or a slider moves its first end against its second.
struct JointPose
{
    std::array<Vector, 2> ends{};
    std::array<BodyId, 2> bodies{};
    std::array<double, 2> turns{}; ///< how far each body has turned since it was attached
    double length = 0;             ///< that of a rope, or of a spring at rest

    /// Whether its ends can move against each other.
    bool isAtWork() const { return bodies[0] != bodies[1]; }
};

/// Returns the pose of a joint that is attached to nothing.
JointPose poseAsDrawn(const SceneObject &joint);
/// Returns the pose of the joint that has this index in a design, or nothing if it has broken. A
/// world from before the joint was added or moved gives the pose as drawn.
std::optional<JointPose> poseIn(const WorldSetup &setup, const State &state,
                                const SceneObject &joint, std::size_t index);

/// Returns the way that is forward for a slider.
Vector axisOf(const SceneObject &slider, const JointPose &pose);

/// Returns the course of a rope or a spring.
std::vector<Vector> courseOf(const SceneObject &line, const JointPose &pose);
Rgb colourOfJoint(SceneObject::Type type);

} // namespace silt::cells
