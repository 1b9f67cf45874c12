#include "editor/study/probe_marks.h"

#include "editor/study/verdict_looks.h"
#include "editor/view/marks.h"

#include <QPainter>

namespace silt {

void drawProbe(QPainter &painter, const Projection &projection, const Zone &zone,
               const QString &name, const QColor &colour, bool isChosen)
{
    QPolygonF points;
    for (const QPolygonF &line : projection.outlineOf(zone)) {
        drawMark(painter, line, colour, isChosen ? 2.5 : 1);
        points += line;
    }
    if (points.isEmpty())
        return;
    // A horizontal line has its label at the end, where it hides nothing that crosses.
    const QRectF bounds = points.boundingRect();
    const QPointF beside =
        bounds.topRight() + QPointF(4, 10) * painter.device()->devicePixelRatioF();
    drawLabel(painter, bounds.height() == 0 ? beside : std::ranges::min(points, {}, &QPointF::y),
              name, colour);
}

void drawFailure(QPainter &painter, const Projection &projection, const Place &place,
                 const QString &text)
{
    const std::optional<QPointF> centre = projection.pixelOf(place);
    if (!centre)
        return;
    const QColor colour = colourOf(Verdict::Outcome::Failed);
    const double radius = 16 * painter.device()->devicePixelRatioF();
    QPolygonF ring;
    for (int degrees = 0; degrees <= 360; degrees += 15)
        ring.append(*centre + QLineF::fromPolar(radius, degrees).p2());
    drawMark(painter, ring, colour, 2.5);
    drawLabel(painter, *centre - QPointF(radius, radius * 1.2), text, colour);
}

} // namespace silt
