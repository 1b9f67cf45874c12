#pragma once

#include "core/mesh/lens.h"
#include "core/scene/kind.h"

namespace silt {

/// Shows all of a box, from the angles of a shot.
inline Lens lensFor(const Bounds &bounds, Size size, const Shot &shot)
{
    Lens lens{.viewport = size};
    lens.yaw = static_cast<float>(shot.yaw.value_or(lens.yaw));
    lens.pitch = static_cast<float>(shot.pitch.value_or(lens.pitch));
    lens.frame(bounds);
    return lens;
}

} // namespace silt
