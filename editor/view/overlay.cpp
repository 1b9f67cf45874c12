#include "editor/view/overlay.h"

#include <QPainter>

namespace silt {
namespace {

QRegion grown(const QRegion &region)
{
    const QRegion wide = region | region.translated(-1, 0) | region.translated(1, 0);
    return wide | wide.translated(0, -1) | wide.translated(0, 1);
}

// Filled rectangles, because pens round differently from one paint engine to the next.
void fill(QPainter &painter, const QRegion &region, const QColor &colour)
{
    for (const QRect &rect : region)
        painter.fillRect(rect, colour);
}

} // namespace

void Overlay::draw(QPainter &painter, const Camera &camera) const
{
    const QRect world =
        camera.worldRect() & QRect(QPoint(), camera.viewport()).adjusted(-4, -4, 4, 4);
    fill(painter, QRegion(world.adjusted(-2, -2, 2, 2)) - world, border);

    if (annotation) {
        painter.save();
        annotation(painter);
        painter.restore();
    }

    QRegion inside;
    for (const Span &span : footprint) {
        const QPoint first = camera.cornerOf({span.begin, span.y});
        const QPoint size = camera.cornerOf({span.end, span.y + 1}) - first;
        inside |= QRect(first, QSize(size.x(), size.y()).expandedTo({1, 1}));
    }
    // Light within dark shows on any ground.
    const QRegion light = grown(inside);
    fill(painter, grown(light) - light, QColor(0, 0, 0, 140));
    fill(painter, light - inside, Qt::white);
}

} // namespace silt
