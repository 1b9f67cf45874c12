#pragma once

#include "core/cells/render/joint_shapes.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds the rows for the settings of joints. Each shows only for the types that have it.
void addJointRows(Form &form, const Ref<SceneObject> &object);

/// Returns why a joint does nothing, if it does nothing. One without a pose has broken.
std::optional<QString> whyIdle(const std::optional<JointPose> &pose);

} // namespace silt::cells
