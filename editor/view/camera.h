#pragma once

#include "core/base/geometry.h"
#include "editor/document/viewpoint.h"

#include <QRect>
#include <optional>

namespace silt {

/// Maps cells to the pixels of the screen: real ones, not Qt's scaled units. A pixel shows the cell
/// that its centre lies in, and pointer, outline and shader all go by that one rule.
class Camera
{
public:
    static constexpr double widestZoom = 1.0 / 64;
    static constexpr double closestZoom = 96;

    /// Pixels a cell.
    double zoom() const { return m_zoom; }
    /// The pixel at which the world's upper left corner lies.
    QPoint origin() const { return m_origin.toPoint(); }
    QSize viewport() const { return m_viewport; }

    Point cellAt(QPoint pixel) const;
    /// The first pixel that shows a cell, or anything beyond it.
    QPoint cornerOf(Point cell) const;
    QRect worldRect() const
    {
        return {cornerOf({}), cornerOf({m_world.width, m_world.height}) - QPoint(1, 1)};
    }
    /// The cells of the world that are in view.
    QRect visibleCells() const;

    /// Nothing while it is fitted.
    std::optional<Viewpoint> viewpoint() const;
    void setViewpoint(const std::optional<Viewpoint> &viewpoint);

    void setWorld(Size world);
    void setViewport(QSize viewport);
    /// Shows the whole world, and goes on doing so until the next pan or zoom.
    void fit();
    void pan(QPoint pixels);
    /// Keeps what is under `anchor` in place.
    void zoomTo(double zoom, QPoint anchor);

private:
    void keepInSight();

    Size m_world{1, 1};
    QSize m_viewport{1, 1};
    double m_zoom = 1;
    QPointF m_origin;
    bool m_isFitted = true;
};

} // namespace silt
