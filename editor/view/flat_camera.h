#pragma once

#include "editor/view/camera.h"

namespace silt {

/// Maps cells to pixels. A pixel shows the cell that its centre lies in, and pointer, outline and
/// shader all go by that one rule.
class FlatCamera final : public Camera
{
public:
    static const FlatCamera &of(const Camera &camera)
    {
        return dynamic_cast<const FlatCamera &>(camera);
    }

    /// Returns the pixel at which the world's upper left corner lies.
    QPoint origin() const { return m_origin.toPoint(); }
    Point cellAt(QPoint pixel) const;
    /// Returns the first pixel that shows the cell or anything beyond it.
    QPoint cornerOf(Point cell) const;
    QRect worldRect() const
    {
        return {cornerOf({}), cornerOf({m_world.width, m_world.height}) - QPoint(1, 1)};
    }

    double zoom() const override { return m_zoom; }
    QSize viewport() const override { return m_viewport; }
    QRect visibleCells() const override;
    std::optional<Viewpoint> viewpoint() const override;
    void setViewpoint(const std::optional<Viewpoint> &viewpoint) override;
    void setWorld(Size world) override;
    void setViewport(QSize viewport) override;
    void fit() override;
    void centreOn(QPointF cell) override { setViewpoint(Viewpoint{m_zoom, cell}); }
    void pan(QPoint pixels) override;
    void zoomTo(double zoom, QPoint anchor) override;
    void zoomBy(int steps, QPoint anchor) override;

private:
    void keepInSight();

    Size m_world{1, 1};
    QSize m_viewport{1, 1};
    double m_zoom = 1;
    QPointF m_origin;
    bool m_isFitted = true;
};

} // namespace silt
