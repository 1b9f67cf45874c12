#pragma once

#include "core/mesh/perspective.h"
#include "editor/view/camera.h"

#include <functional>

namespace silt {

/// Circles a point of a world in three dimensions, in which a cell is one unit wide.
class OrbitCamera final : public Camera
{
public:
    /// Supplies what the camera needs to know about the world that it shows.
    struct Subject
    {
        std::function<Bounds()> bounds;
        /// Returns the distance along a ray to the first thing that it meets.
        std::function<std::optional<float>(const Ray &)> distanceAlong;
        /// If this gives a view, it stands in for the camera's own until the user moves that.
        std::function<std::optional<Perspective>(Size viewport)> fixedView;
        std::function<void()> leaveFixedView;
    };

    explicit OrbitCamera(Subject subject);

    static const OrbitCamera &of(const Camera &camera)
    {
        return dynamic_cast<const OrbitCamera &>(camera);
    }

    Perspective perspective() const { return fixedView().value_or(m_perspective); }
    Ray rayThrough(QPoint pixel) const;

    double zoom() const override { return perspective().zoom; }
    QSize viewport() const override
    {
        return {m_perspective.viewport.width, m_perspective.viewport.height};
    }
    QRect visibleCells() const override;
    std::optional<Viewpoint> viewpoint() const override;
    void setViewpoint(const std::optional<Viewpoint> &viewpoint) override;
    void setWorld(Size world) override;
    void setViewport(QSize viewport) override;
    void fit() override;
    void centreOn(QPointF cell) override;
    void pan(QPoint pixels) override;
    void zoomTo(double zoom, QPoint anchor) override;
    void zoomBy(int steps, QPoint anchor) override;
    bool canOrbit() const override { return true; }
    void orbit(QPointF degrees) override;

private:
    std::optional<Perspective> fixedView() const;
    /// Goes on from the fixed view, if there is one.
    void takeOver();
    void keepInSight();

    Subject m_subject;
    Size m_world{1, 1};
    Perspective m_perspective;
    bool m_isFitted = true;
};

} // namespace silt
