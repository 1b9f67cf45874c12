#include "editor/view/overlay.h"

#include "editor/view/flat_camera.h"

#include <QPainter>

namespace silt {
namespace {

/// Returns the pixels that show a region, as far as they are in view.
Region pixelsOf(const Region &region, const FlatCamera &camera)
{
    constexpr int margin = 4;
    const QRect view = QRect({}, camera.viewport()).adjusted(-margin, -margin, margin, margin);
    std::vector<Span> spans;
    for (const Span &span : region.spans()) {
        const QPoint first = camera.cornerOf({span.begin, span.y});
        const QPoint size = camera.cornerOf({span.end, span.y + 1}) - first;
        const QRect shown = QRect(first, QSize(size.x(), size.y()).expandedTo({1, 1})) & view;
        for (int y = 0; y < shown.height(); ++y)
            spans.push_back({shown.top() + y, shown.left(), shown.right() + 1});
    }
    return Region(std::move(spans));
}

Region grown(const Region &region)
{
    const Region wide = region | region.moved({-1, 0}) | region.moved({1, 0});
    return wide | wide.moved({0, -1}) | wide.moved({0, 1});
}

// Draws filled rectangles, because pens round differently from one paint engine to the next.
void fill(QPainter &painter, const Region &pixels, const QColor &colour)
{
    // OpenGL takes a call for each rectangle, so those of one column are joined.
    std::vector<Span> spans = pixels.spans();
    std::ranges::sort(spans, {},
                      [](const Span &span) { return std::tuple(span.begin, span.end, span.y); });
    for (std::size_t first = 0, last = 0; first < spans.size(); first = last) {
        const auto [y, begin, end] = spans[first];
        while (last < spans.size()
               && spans[last] == Span{y + static_cast<int>(last - first), begin, end})
            ++last;
        painter.fillRect(begin, y, end - begin, static_cast<int>(last - first), colour);
    }
}

/// Draws a light line inside a dark one, which shows on any background.
void outline(QPainter &painter, const Region &inside, const QColor &light)
{
    const Region wider = grown(inside);
    const std::array<std::pair<Region, QColor>, 2> rings{
        {{grown(wider) - wider, {0, 0, 0, 140}}, {wider - inside, light}}};
    constexpr std::size_t maxRectangles = 1500;
    if (rings[1].first.spans().size() < maxRectangles) {
        for (const auto &[ring, colour] : rings)
            fill(painter, ring, colour);
        return;
    }
    const Box bounds = rings[0].first.bounds();
    QImage picture(bounds.size.width, bounds.size.height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    for (const auto &[ring, colour] : rings) {
        for (const Region shifted = ring.moved(Point{} - bounds.corner);
             const Span &span : shifted.spans())
            std::fill_n(reinterpret_cast<QRgb *>(picture.scanLine(span.y)) + span.begin,
                        span.end - span.begin, qPremultiply(colour.rgba()));
    }
    painter.drawImage(bounds.corner.x, bounds.corner.y, picture);
}

} // namespace

void Overlay::draw(QPainter &painter, const Camera &camera) const
{
    const auto *flat = dynamic_cast<const FlatCamera *>(&camera);
    const QRect view({}, camera.viewport());
    const QRect world =
        flat ? flat->worldRect() & view.adjusted(-4, -4, 4, 4) : view.adjusted(2, 2, -2, -2);
    for (const QRect &rect : QRegion(world.adjusted(-2, -2, 2, 2)) - world)
        painter.fillRect(rect, border);
    if (annotation) {
        painter.save();
        annotation(painter);
        painter.restore();
    }
    if (!flat)
        return;
    if (selection)
        outline(painter, pixelsOf(*selection, *flat), QColor(90, 220, 255));
    outline(painter, pixelsOf(footprint, *flat), Qt::white);
}

} // namespace silt
