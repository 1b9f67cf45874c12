#pragma once

#include <QPointF>

namespace silt {

/// Describes where the camera stands.
struct Viewpoint
{
    double zoom = 1; ///< pixels per cell
    QPointF centre;  ///< in cells
    // The remaining members apply only to a world in three dimensions.
    double height = 0; ///< of the centre, in cells
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Viewpoint &) const = default;
};

} // namespace silt
