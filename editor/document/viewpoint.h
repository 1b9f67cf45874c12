#pragma once

#include <QPointF>

namespace silt {

/// Where the camera stands.
struct Viewpoint
{
    double zoom = 1; ///< pixels a cell
    QPointF centre;  ///< in cells

    bool operator==(const Viewpoint &) const = default;
};

} // namespace silt
