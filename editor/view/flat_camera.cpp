#include "editor/view/flat_camera.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace silt {

Point FlatCamera::cellAt(QPoint pixel) const
{
    const auto along = [this](int offset) {
        return static_cast<int>(std::floor((offset + 0.5) / m_zoom));
    };
    return {along(pixel.x() - origin().x()), along(pixel.y() - origin().y())};
}

QPoint FlatCamera::cornerOf(Point cell) const
{
    const auto along = [this](int cells) {
        return static_cast<int>(std::ceil(cells * m_zoom - 0.5));
    };
    return origin() + QPoint(along(cell.x), along(cell.y));
}

QRect FlatCamera::visibleCells() const
{
    const Point first = cellAt({0, 0});
    const Point last = cellAt({m_viewport.width(), m_viewport.height()});
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y))
           & QRect(0, 0, m_world.width, m_world.height);
}

std::optional<Viewpoint> FlatCamera::viewpoint() const
{
    if (m_isFitted)
        return std::nullopt;
    return Viewpoint{m_zoom, (QRectF({}, m_viewport).center() - m_origin) / m_zoom};
}

void FlatCamera::setViewpoint(const std::optional<Viewpoint> &viewpoint)
{
    if (!viewpoint) {
        fit();
        return;
    }
    m_zoom = std::clamp(viewpoint->zoom, minZoom, maxZoom);
    m_origin = QRectF({}, m_viewport).center() - viewpoint->centre * m_zoom;
    keepInSight();
}

void FlatCamera::setWorld(Size world)
{
    if (std::exchange(m_world, world) != world)
        fit();
}

void FlatCamera::setViewport(QSize viewport)
{
    const QSize growth = viewport - std::exchange(m_viewport, viewport);
    m_origin += QPointF(growth.width(), growth.height()) / 2;
    if (m_isFitted)
        fit();
}

void FlatCamera::fit()
{
    constexpr double margin = 12;
    const double zoom = std::min((m_viewport.width() - margin) / m_world.width,
                                 (m_viewport.height() - margin) / m_world.height);
    // A whole zoom makes all cells the same size, which is worth a little unused room.
    m_zoom = std::clamp(std::floor(zoom) > 0.85 * zoom ? std::floor(zoom) : zoom, minZoom, maxZoom);
    m_origin = QPointF(m_viewport.width() - m_world.width * m_zoom,
                       m_viewport.height() - m_world.height * m_zoom)
               / 2;
    m_isFitted = true;
}

void FlatCamera::pan(QPoint pixels)
{
    m_origin += pixels;
    keepInSight();
}

void FlatCamera::zoomTo(double zoom, QPoint anchor)
{
    const double next = std::clamp(zoom, minZoom, maxZoom);
    const QPointF centre = QPointF(anchor) + QPointF(0.5, 0.5);
    m_origin = centre + (origin() - centre) * (next / m_zoom);
    m_zoom = next;
    keepInSight();
}

void FlatCamera::zoomBy(int steps, QPoint anchor)
{
    // From two pixels a cell upward the steps are whole numbers, so that cells stay even.
    static constexpr std::array zoomSteps{1.0 / 64, 1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 3,
                                          1.0 / 2,  2.0 / 3,  1.0,      1.5,     2.0,     3.0,
                                          4.0,      6.0,      8.0,      12.0,    16.0,    24.0,
                                          32.0,     48.0,     64.0,     96.0};

    const auto from = steps > 0 ? std::ranges::upper_bound(zoomSteps, m_zoom) - 1
                                : std::ranges::lower_bound(zoomSteps, m_zoom);
    zoomTo(zoomSteps[std::clamp<std::ptrdiff_t>(from - zoomSteps.begin() + steps, 0,
                                                zoomSteps.size() - 1)],
           anchor);
}

void FlatCamera::keepInSight()
{
    const auto limited = [this](double origin, int cells, int viewport) {
        const double shown = std::min({48.0, cells * m_zoom, viewport / 2.0});
        return std::clamp(origin, shown - cells * m_zoom, viewport - shown);
    };
    m_origin = {limited(m_origin.x(), m_world.width, m_viewport.width()),
                limited(m_origin.y(), m_world.height, m_viewport.height())};
    m_isFitted = false;
}

} // namespace silt
