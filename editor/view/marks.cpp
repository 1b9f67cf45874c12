#include "editor/view/marks.h"

#include "core/mesh/pose.h"

#include <QPainter>

namespace silt {

QPolygonF projected(const Perspective &perspective, int count,
                    const std::function<glm::vec3(int)> &pointAt)
{
    QPolygonF pixels;
    for (int index = 0; index < count; ++index) {
        if (const std::optional<glm::vec2> pixel = perspective.pixelOf(pointAt(index)))
            pixels.append({pixel->x, pixel->y});
    }
    return pixels;
}

QPolygonF circleOf(const Perspective &perspective, glm::vec3 centre, glm::vec3 first,
                   glm::vec3 second)
{
    return projected(perspective, 49, [&](int step) {
        return centre + first * static_cast<float>(cosine(7.5 * step))
               + second * static_cast<float>(sine(7.5 * step));
    });
}

void drawMark(QPainter &painter, const QPolygonF &line, const QColor &colour, double width)
{
    const double scale = painter.device()->devicePixelRatioF();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[ink, extra] : {std::pair(QColor(0, 0, 0, 150), 2), {colour, 0}}) {
        painter.setPen(
            QPen(ink, (width + extra) * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (line.size() == 1)
            painter.drawPoints(line);
        else
            painter.drawPolyline(line);
    }
}

void drawLabel(QPainter &painter, QPointF foot, const QString &text, const QColor &colour)
{
    constexpr int widest = 260;
    const double scale = painter.device()->devicePixelRatioF();
    const QFontMetrics metrics = painter.fontMetrics();
    const QString line = metrics.elidedText(text.simplified(), Qt::ElideRight, widest);
    const QRect box(0, -metrics.height() - 2, metrics.horizontalAdvance(line) + 8,
                    metrics.height());
    painter.save();
    painter.translate(foot.x(), foot.y() < 0 ? foot.y() : std::max(foot.y(), -box.top() * scale));
    painter.scale(scale, scale);
    painter.fillRect(box, QColor(0, 0, 0, 205));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, line);
    painter.restore();
}

} // namespace silt
