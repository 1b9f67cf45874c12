#include "editor/view/gizmo.h"

#include "editor/view/marks.h"

#include <QColor>
#include <QLineF>

namespace silt {
namespace {

constexpr double arrowPixels = 95;
constexpr float ringShare = 0.6F;

/// The arrows come first, so that they win when an arrow and a ring are equally near.
constexpr std::array<Gizmo::Handle, 6> handles{
    {{false, 0}, {false, 1}, {false, 2}, {true, 0}, {true, 1}, {true, 2}}};

double distanceTo(const QPolygonF &line, QPointF pixel)
{
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF along = line[index] - line[index - 1];
        const double share = QPointF::dotProduct(pixel - line[index - 1], along)
                             / std::max(QPointF::dotProduct(along, along), 1.0);
        nearest = std::min(
            nearest, QLineF(line[index - 1] + along * std::clamp(share, 0.0, 1.0), pixel).length());
    }
    return nearest;
}

} // namespace

Gizmo::Gizmo(const Pose &pose, const Perspective &perspective, double scale)
    : m_pose(pose)
    , m_perspective(perspective)
    , m_scale(scale)
    , m_length(static_cast<float>(arrowPixels * scale)
               / perspective.zoomAt(glm::distance(perspective.eye(), glm::vec3(pose.position))))
{
}

std::optional<Gizmo::Handle> Gizmo::handleAt(QPointF pixel) const
{
    const auto distance = [&](Handle handle) { return distanceTo(lineOf(handle), pixel); };
    const Handle nearest = *std::ranges::min_element(handles, {}, distance);
    return distance(nearest) <= 7 * m_scale ? std::optional(nearest) : std::nullopt;
}

Pose Gizmo::changeBetween(Handle handle, QPointF from, QPointF to) const
{
    const glm::vec3 origin = m_pose.position;
    const QPolygonF ends = projected(m_perspective, 2, [&](int end) {
        return origin + glm::mat3(1)[handle.axis] * (m_length * static_cast<float>(end));
    });
    Pose change;
    if (ends.size() < 2)
        return change;
    if (handle.isRing) {
        const bool facesEye =
            glm::dot(frameOf(handle.axis)[handle.axis], m_perspective.eye() - origin) > 0;
        change.angles[handle.axis] =
            std::remainder(QLineF(ends[0], from).angleTo({ends[0], to}), 360) * (facesEye ? 1 : -1);
    } else {
        // An arrow that points at the eye would otherwise send the object far away.
        const QPointF along = ends[1] - ends[0];
        const double square = std::max(QPointF::dotProduct(along, along), 400 * m_scale * m_scale);
        change.position[handle.axis] = QPointF::dotProduct(to - from, along) / square * m_length;
    }
    return change;
}

void Gizmo::draw(QPainter &painter) const
{
    const std::array colours{QColor(255, 95, 95), QColor(110, 230, 110), QColor(100, 165, 255)};
    for (const Handle handle : handles) {
        const QPolygonF line = lineOf(handle);
        drawMark(painter, line, colours[handle.axis], handle.isRing ? 1.5 : 2.5);
        if (!handle.isRing && line.size() == 2) {
            QLineF barb(line[1], line[0]);
            barb.setLength(11 * m_scale);
            const auto turned = [&](double degrees) {
                return barb.p1() + QLineF::fromPolar(barb.length(), barb.angle() + degrees).p2();
            };
            drawMark(painter, QList{turned(-25), line[1], turned(25)}, colours[handle.axis], 2.5);
        }
    }
}

void Gizmo::highlight(std::optional<Handle> handle, QPainter &painter) const
{
    if (handle)
        drawMark(painter, lineOf(*handle), QColor(255, 230, 90), 3);
}

glm::mat3 Gizmo::frameOf(int ring) const
{
    return Pose{.angles = m_pose.angles * glm::dvec3(0, 1, ring == 0 ? 1 : 0)}.rotation();
}

QPolygonF Gizmo::lineOf(Handle handle) const
{
    const glm::vec3 origin = m_pose.position;
    if (!handle.isRing)
        return projected(m_perspective, 2, [&](int end) {
            return origin + glm::mat3(m_length)[handle.axis] * (end == 0 ? 0.2F : 1);
        });
    const glm::mat3 frame = frameOf(handle.axis) * (m_length * ringShare);
    return circleOf(m_perspective, origin, frame[(handle.axis + 1) % 3],
                    frame[(handle.axis + 2) % 3]);
}

} // namespace silt
