#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// Keeps the player in view, or shows the whole of a level that has none.
class FollowCamera
{
public:
    const FlatCamera &camera() const { return m_camera; }

    /// The lowest `covered` pixels of the viewport are hidden by a bar. The camera moves by the
    /// world's ticks and not by the clock, so that it never drifts against the picture.
    void follow(const CellSnapshot &world, QSize viewport, int covered);

private:
    void approachPlayer(const CellSnapshot &world, QSizeF sight);

    FlatCamera m_camera;
    std::optional<Tick> m_tick;
    QPointF m_centre; ///< in cells
    double m_lead = 0;
};

} // namespace silt::cells
