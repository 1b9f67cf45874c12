#pragma once

#include "core/cells/render/joint_shapes.h"

// These find joints on the canvas and put them in new places.

namespace silt::cells {

/// What of a joint is dragged. Only a rope or a spring has ends that move by themselves.
enum class JointPart { FirstEnd, SecondEnd, Whole };

/// Returns the part of a joint that is within `reach` of a cell.
std::optional<JointPart> partAt(const SceneObject &joint, const JointPose &pose, Point cell,
                                double reach);

/// Returns a box of about the given size with a place at its middle, to the nearest half cell.
Box boxAround(Vector middle, Size size);

/// Returns the joint as it would have to be drawn to start in a pose.
SceneObject redrawn(SceneObject joint, const JointPose &pose);

} // namespace silt::cells
