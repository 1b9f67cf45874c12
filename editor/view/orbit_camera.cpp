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
    return m_lens.rayThrough(glm::vec2(pixel.x(), pixel.y()) + 0.5F);
}

QRect OrbitCamera::visibleCells() const
{
    // What lies near the horizon is too small to count.
    const float farthest = 3 * m_lens.distance();
    const QRect view({}, viewport());
    QPolygonF corners;
    for (const QPoint pixel :
         {view.topLeft(), view.topRight(), view.bottomLeft(), view.bottomRight()}) {
        const Ray ray = rayThrough(pixel);
        const glm::vec3 point =
            ray.at(std::min(ray.toPlane(m_lens.target, {0, 1, 0}).value_or(farthest), farthest));
        corners.append({point.x, point.z});
    }
    return corners.boundingRect().toAlignedRect() & QRect(0, 0, m_world.width, m_world.height);
}

std::optional<Viewpoint> OrbitCamera::viewpoint() const
{
    if (m_isFitted && m_lens.yaw == Lens().yaw && m_lens.pitch == Lens().pitch)
        return std::nullopt;
    return Viewpoint{
        m_lens.zoom, {m_lens.target.x, m_lens.target.z}, m_lens.target.y, m_lens.yaw, m_lens.pitch};
}

void OrbitCamera::setViewpoint(const std::optional<Viewpoint> &viewpoint)
{
    if (!viewpoint) {
        fit();
        return;
    }
    m_lens.target = {viewpoint->centre.x(), viewpoint->height, viewpoint->centre.y()};
    m_lens.zoom = static_cast<float>(std::clamp(viewpoint->zoom, widestZoom, closestZoom));
    m_lens.yaw = m_lens.pitch = 0;
    orbit({-viewpoint->yaw, viewpoint->pitch});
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
    if (std::exchange(m_lens.viewport, size) != size && m_isFitted)
        fit();
}

void OrbitCamera::fit()
{
    m_lens.frame(m_subject.bounds());
    m_isFitted = true;
}

void OrbitCamera::centreOn(QPointF cell)
{
    const Ray down{{cell.x(), m_subject.bounds().high.y + 1, cell.y()}, {0, -1, 0}};
    m_lens.target =
        down.at(m_subject.distanceAlong(down).value_or(down.origin.y - m_lens.target.y));
    keepInSight();
}

void OrbitCamera::pan(QPoint pixels)
{
    m_lens.target -= m_lens.axes() * glm::vec3(pixels.x(), -pixels.y(), 0) / m_lens.zoom;
    keepInSight();
}

void OrbitCamera::zoomTo(double zoom, QPoint anchor)
{
    // Closing in on what is really there brings the centre of the orbit to it too.
    const Ray ray = rayThrough(anchor);
    const glm::vec3 fixed = ray.at(m_subject.distanceAlong(ray).value_or(m_lens.distance()));
    const auto next = static_cast<float>(std::clamp(zoom, widestZoom, closestZoom));
    m_lens.target = fixed + (m_lens.target - fixed) * (m_lens.zoom / next);
    m_lens.zoom = next;
    keepInSight();
}

void OrbitCamera::zoomBy(int steps, QPoint anchor)
{
    zoomTo(m_lens.zoom * std::pow(1.25, steps), anchor);
}

void OrbitCamera::orbit(QPointF degrees)
{
    m_lens.yaw = static_cast<float>(std::remainder(m_lens.yaw - degrees.x(), 360));
    m_lens.pitch =
        static_cast<float>(std::clamp<double>(m_lens.pitch + degrees.y(), 0, Lens::steepestPitch));
    m_isFitted = false;
}

void OrbitCamera::keepInSight()
{
    const Bounds bounds = m_subject.bounds();
    const float slack = glm::length(bounds.extent()) / 2;
    m_lens.target = glm::clamp(m_lens.target, bounds.low - slack, bounds.high + slack);
    m_isFitted = false;
}

} // namespace silt
