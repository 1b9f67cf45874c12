#include "editor/cells/views/legend.h"

#include "editor/widgets/swatch.h"

#include <QLocale>
#include <QPainter>

namespace silt::cells {
namespace {

constexpr int margin = 10;
constexpr int barHeight = 10;
constexpr int stopWidth = 42;

QString textOf(const Scale::Stop &stop)
{
    return stop.label.isEmpty() ? QLocale().toString(stop.value) : stop.label;
}

/// Returns the width of the legend.
int drawLegend(const Scale &scale, QPoint corner, QPainter &painter)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const int count = static_cast<int>(scale.stops.size());
    int widest = stopWidth;
    for (const Scale::Stop &stop : scale.stops)
        widest = std::max(widest, metrics.horizontalAdvance(textOf(stop)) + margin / 2);
    const int width = std::max(count * widest, metrics.horizontalAdvance(scale.title));
    const int step = width / count;
    const QRect inside(corner + QPoint(margin, margin / 2), QSize(width, 2 * line + barHeight + 4));
    painter.fillRect(inside.adjusted(-margin, -margin / 2, margin, margin / 2),
                     QColor(12, 13, 18, 225));
    painter.setPen(QColor(227, 229, 234));
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, scale.title);

    const QRect bar(inside.left(), inside.top() + line + 2, width, barHeight);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int index = 0; const Scale::Stop &stop : scale.stops) {
        gradient.setColorAt((index + 0.5) / count, toQColor(stop.colour));
        if (scale.isStepped)
            painter.fillRect(bar.left() + index * step + 2, bar.top(), step - 4, barHeight,
                             toQColor(stop.colour));
        painter.drawText(QRect(bar.left() + index * step, bar.bottom() + 2, step, line),
                         Qt::AlignCenter | Qt::TextDontClip, textOf(stop));
        ++index;
    }
    if (!scale.isStepped)
        painter.fillRect(bar, gradient);
    return width + 2 * margin;
}

} // namespace

Rgb Scale::colourOf(double value) const
{
    const auto above = std::ranges::upper_bound(stops, value, {}, &Stop::value);
    if (above == stops.begin())
        return above->colour;
    const Stop &below = *std::prev(above);
    if (above == stops.end())
        return below.colour;
    return blend(below.colour, above->colour,
                 static_cast<int>(255 * (value - below.value) / (above->value - below.value)));
}

void drawLegends(std::span<const Scale> scales, QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    painter.scale(ratio, ratio);
    QPoint corner(margin, margin);
    for (const Scale &scale : scales)
        corner.rx() += drawLegend(scale, corner, painter) + margin;
}

} // namespace silt::cells
