#include "editor/view/orbit_camera.h"

#include <QPolygonF>
#include <algorithm>
#include <cmath>

namespace silt {

OrbitCamera::OrbitCamera(Subject subject)
    : m_subject(std::move(subject))
{
}

Ray OrbitCamera::rayThrough(QPoint pixel) const
{
    return perspective().rayThrough(glm::vec2(pixel.x(), pixel.y()) + 0.5F);
}

QRect OrbitCamera::visibleCells() const
{
    // What lies near the horizon is too small to count.
    const float farthest = 3 * m_perspective.distance();
    const QRect view({}, viewport());
    QPolygonF corners;
    for (const QPoint pixel :
         {view.topLeft(), view.topRight(), view.bottomLeft(), view.bottomRight()}) {
        const Ray ray = rayThrough(pixel);
        const glm::vec3 point = ray.at(
            std::min(ray.toPlane(m_perspective.target, {0, 1, 0}).value_or(farthest), farthest));
        corners.append({point.x, point.z});
    }
    return corners.boundingRect().toAlignedRect() & QRect(0, 0, m_world.width, m_world.height);
}

std::optional<Viewpoint> OrbitCamera::viewpoint() const
{
    if (fixedView())
        return std::nullopt;
    if (m_isFitted && m_perspective.yaw == Perspective().yaw
        && m_perspective.pitch == Perspective().pitch)
        return std::nullopt;
    return Viewpoint{m_perspective.zoom,
                     {m_perspective.target.x, m_perspective.target.z},
                     m_perspective.target.y,
                     m_perspective.yaw,
                     m_perspective.pitch};
}

void OrbitCamera::setViewpoint(const std::optional<Viewpoint> &viewpoint)
{
    if (!viewpoint) {
        fit();
        return;
    }
    m_perspective.target = {viewpoint->centre.x(), viewpoint->height, viewpoint->centre.y()};
    m_perspective.zoom = static_cast<float>(std::clamp(viewpoint->zoom, minZoom, maxZoom));
    m_perspective.yaw = static_cast<float>(std::remainder(viewpoint->yaw, 360));
    m_perspective.pitch =
        static_cast<float>(std::clamp<double>(viewpoint->pitch, 0, Perspective::maxPitch));
    keepInSight();
}

void OrbitCamera::setWorld(Size world)
{
    if (std::exchange(m_world, world) != world)
        fit();
}

void OrbitCamera::setViewport(QSize viewport)
{
    const Size size{std::max(viewport.width(), 1), std::max(viewport.height(), 1)};
    if (std::exchange(m_perspective.viewport, size) != size && m_isFitted)
        fit();
}

void OrbitCamera::fit()
{
    m_perspective.frame(m_subject.bounds());
    m_isFitted = true;
}

void OrbitCamera::centreOn(QPointF cell)
{
    takeOver();
    const Ray down{{cell.x(), m_subject.bounds().high.y + 1, cell.y()}, {0, -1, 0}};
    m_perspective.target =
        down.at(m_subject.distanceAlong(down).value_or(down.origin.y - m_perspective.target.y));
    keepInSight();
}

void OrbitCamera::pan(QPoint pixels)
{
    takeOver();
    m_perspective.target -=
        m_perspective.axes() * glm::vec3(pixels.x(), -pixels.y(), 0) / m_perspective.zoom;
    keepInSight();
}

void OrbitCamera::zoomTo(double zoom, QPoint anchor)
{
    takeOver();
    // Zooming towards the surface under the pointer also brings the orbit's centre to it.
    const Ray ray = rayThrough(anchor);
    const glm::vec3 fixed = ray.at(m_subject.distanceAlong(ray).value_or(m_perspective.distance()));
    const auto next = static_cast<float>(std::clamp(zoom, minZoom, maxZoom));
    m_perspective.target = fixed + (m_perspective.target - fixed) * (m_perspective.zoom / next);
    m_perspective.zoom = next;
    keepInSight();
}

void OrbitCamera::zoomBy(int steps, QPoint anchor)
{
    takeOver();
    zoomTo(m_perspective.zoom * std::pow(1.25, steps), anchor);
}

void OrbitCamera::orbit(QPointF degrees)
{
    takeOver();
    m_perspective.yaw = static_cast<float>(std::remainder(m_perspective.yaw - degrees.x(), 360));
    m_perspective.pitch = static_cast<float>(
        std::clamp<double>(m_perspective.pitch + degrees.y(), 0, Perspective::maxPitch));
    m_isFitted = false;
}

std::optional<Perspective> OrbitCamera::fixedView() const
{
    return m_subject.fixedView ? m_subject.fixedView(m_perspective.viewport) : std::nullopt;
}

void OrbitCamera::takeOver()
{
    if (const std::optional<Perspective> view = fixedView()) {
        m_perspective = {view->target, view->zoom, view->yaw, view->pitch, view->viewport};
        m_subject.leaveFixedView();
    }
}

void OrbitCamera::keepInSight()
{
    const Bounds bounds = m_subject.bounds();
    const float slack = glm::length(bounds.extent()) / 2;
    m_perspective.target =
        glm::clamp(m_perspective.target, bounds.low - slack, bounds.high + slack);
    m_isFitted = false;
}

} // namespace silt
