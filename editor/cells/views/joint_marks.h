#pragma once

#include "core/cells/render/joint_shapes.h"
#include "editor/view/flat_camera.h"

class QPainter;

// The painter's units are real pixels.

namespace silt::cells {

QPointF pixelAt(const FlatCamera &camera, Vector place);

enum class JointMark { Plain, BeingPlaced, Chosen };

/// Only a chosen joint shows its name and its limits, since a machine has many joints close
/// together. A plain rope or spring has only its ends marked, as the picture shows the rest.
void drawJoint(const SceneObject &joint, const JointPose &pose, JointMark mark,
               const FlatCamera &camera, QPainter &painter);

/// Draws the pull of the Grab tool, if it holds a body.
void drawGrip(const State &state, const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
