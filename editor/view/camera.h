#pragma once

#include "core/base/geometry.h"
#include "editor/document/viewpoint.h"

#include <QRect>
#include <optional>

namespace silt {

/// Decides how the canvas sees a world. Its pixels are real ones, not Qt's scaled units.
class Camera
{
public:
    static constexpr double minZoom = 1.0 / 64;
    static constexpr double maxZoom = 96;

    virtual ~Camera() = default;

    /// Returns the number of pixels per cell.
    virtual double zoom() const = 0;
    virtual QSize viewport() const = 0;
    /// Returns the cells of the world that are in view, or a box around them.
    virtual QRect visibleCells() const = 0;

    /// Returns nothing while the view is fitted to the window.
    virtual std::optional<Viewpoint> viewpoint() const = 0;
    virtual void setViewpoint(const std::optional<Viewpoint> &viewpoint) = 0;

    virtual void setWorld(Size world) = 0;
    virtual void setViewport(QSize viewport) = 0;
    /// Shows the whole world, and goes on doing so until the camera is moved.
    virtual void fit() = 0;
    virtual void centreOn(QPointF cell) = 0;
    virtual void pan(QPoint pixels) = 0;
    // Both keep what is under `anchor` in place.
    virtual void zoomTo(double zoom, QPoint anchor) = 0;
    virtual void zoomBy(int steps, QPoint anchor) = 0;

    virtual bool canOrbit() const { return false; }
    /// Turns the world as if it were dragged by that many degrees.
    virtual void orbit(QPointF /*degrees*/) {}
};

} // namespace silt
