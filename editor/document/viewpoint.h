#pragma once

#include <QPointF>

namespace silt {

/// Where the camera stands.
struct Viewpoint
{
    double zoom = 1; ///< pixels a cell
    QPointF centre;  ///< in cells
    // Only for a world in three dimensions.
    double height = 0; ///< of the centre, in cells
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Viewpoint &) const = default;
};

} // namespace silt
