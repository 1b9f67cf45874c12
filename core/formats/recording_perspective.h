#pragma once

#include "core/mesh/perspective.h"
#include "core/scene/scene_painter.h"

namespace silt {

/// Returns a perspective that shows all of a box from the angles of a recording's view.
inline Perspective perspectiveFor(const Bounds &bounds, Size size, const RecordingView &view)
{
    Perspective perspective{.viewport = size};
    perspective.yaw = static_cast<float>(view.yaw.value_or(perspective.yaw));
    perspective.pitch = static_cast<float>(view.pitch.value_or(perspective.pitch));
    perspective.frame(bounds);
    return perspective;
}

} // namespace silt
