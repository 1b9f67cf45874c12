#include "editor/panels/scrubber.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace silt {
namespace {

constexpr int margin = 8;
constexpr int trackTop = 9;
constexpr int trackHeight = 6;
/// The pointer has to be within this many pixels of something to grab it.
constexpr int reach = 5;

/// Returns the first of 1, 2, 5, 10, 20… seconds that lasts at least `ticks`, in ticks.
Tick roundTicksFrom(double ticks)
{
    for (Tick power = ticksPerSecond;; power *= 10) {
        for (const Tick factor : {1, 2, 5}) {
            if (static_cast<double>(factor * power) >= ticks)
                return factor * power;
        }
    }
}

} // namespace

Scrubber::Scrubber(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMinimumSize(100, trackTop + trackHeight + fontMetrics().height());
}

void Scrubber::setPicture(const Picture &picture)
{
    if (std::exchange(m_picture, picture) != picture)
        update();
}

int Scrubber::pixelOf(Tick tick) const
{
    return margin + static_cast<int>(std::min(tick, length()) * (width() - 2 * margin) / length());
}

bool Scrubber::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto &help = *static_cast<QHelpEvent *>(event);
    QToolTip::showText(help.globalPos(), "<p>" + tipAt(help.x()).toHtmlEscaped(), this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const auto fill = [&](TickRange ticks, int top, int height, const QColor &colour) {
        const int left = pixelOf(ticks.first);
        painter.fillRect(left, top, std::max(pixelOf(ticks.last) - left, 3), height, colour);
    };
    drawScale(painter);
    fill({0, length()}, trackTop, trackHeight, palette().color(QPalette::Dark));
    if (m_picture.extent) {
        fill(*m_picture.extent, trackTop, trackHeight,
             palette().color(QPalette::Disabled, QPalette::Text));
        fill({m_picture.extent->first, within(m_picture.tick)}, trackTop, trackHeight,
             palette().color(QPalette::Highlight));
    }
    if (const std::optional<TickRange> &loop = m_picture.loop) {
        QColor colour = palette().color(QPalette::Link);
        for (const Tick end : {loop->first, loop->last})
            fill({end, end}, 1, height() - 2, colour);
        colour.setAlpha(50);
        fill(*loop, 1, height() - 2, colour);
    }
    for (const TickRange &edit : m_picture.edits)
        fill(edit, trackTop - 7, 6, QColor(255, 159, 67));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Dark));
    constexpr double middle = trackTop + trackHeight / 2.0;
    for (const Flag &flag : m_picture.flags) {
        painter.setBrush(flag.colour);
        painter.drawPolygon(
            QPolygonF({{-5, 0}, {0, -6}, {5, 0}, {0, 6}}).translated(pixelOf(flag.tick), middle));
    }
    if (m_picture.extent) {
        painter.setBrush(palette().color(hasFocus() ? QPalette::Text : QPalette::BrightText));
        painter.drawRoundedRect(QRectF(pixelOf(m_picture.tick) - 2.5, middle - 9, 5, 18), 2, 2);
    }
}

void Scrubber::drawScale(QPainter &painter) const
{
    constexpr double pixelsApart = 80;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const Tick step = roundTicksFrom(pixelsApart * static_cast<double>(length()) / width());
    for (Tick tick = 0; pixelOf(tick) < width() - pixelsApart / 2; tick += step) {
        painter.drawLine(pixelOf(tick), trackTop + trackHeight, pixelOf(tick),
                         trackTop + trackHeight + 4);
        painter.drawText(pixelOf(tick) + 4, height() - 4, QString::number(tick));
    }
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    const int pixel = event->pos().x();
    const auto isNear = [&](Tick tick) { return std::abs(pixelOf(tick) - pixel) <= reach; };
    const std::optional<TickRange> &loop = m_picture.loop;
    m_loopAnchor.reset();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_loopAnchor = tickAt(pixel);
    else if (loop && (isNear(loop->first) || isNear(loop->last)) && !isNear(m_picture.tick))
        m_loopAnchor = isNear(loop->last) ? loop->first : loop->last;

    const auto flag = std::ranges::find_if(m_picture.flags, isNear, &Flag::tick);
    if (!m_loopAnchor && m_picture.extent && event->button() == Qt::LeftButton)
        Q_EMIT tickChosen(within(flag != m_picture.flags.end() ? flag->tick : tickAt(pixel)));
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    const Tick tick = tickAt(event->pos().x());
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    if (m_loopAnchor && tick != *m_loopAnchor)
        Q_EMIT loopChosen({std::min(tick, *m_loopAnchor), std::max(tick, *m_loopAnchor)});
    else if (!m_loopAnchor && m_picture.extent)
        Q_EMIT tickChosen(within(tick));
}

void Scrubber::keyPressEvent(QKeyEvent *event)
{
    if (m_picture.extent && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        Q_EMIT tickChosen(within(
            m_picture.tick + (event->key() == Qt::Key_Left ? -ticksPerSecond : ticksPerSecond)));
    else
        QWidget::keyPressEvent(event);
}

/// The length grows in steps, so that the marks mostly stand still while a run plays.
Tick Scrubber::length() const
{
    const Tick needed = std::max({m_picture.extent.value_or(TickRange()).last, m_picture.tick,
                                  m_picture.loop.value_or(TickRange()).last});
    Tick ticks = Tick{10} * ticksPerSecond;
    while (ticks < needed)
        ticks += ticks / 2;
    return ticks;
}

Tick Scrubber::tickAt(int pixel) const
{
    const double share = static_cast<double>(pixel - margin) / (width() - 2 * margin);
    return std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(length()));
}

Tick Scrubber::within(Tick tick) const
{
    const auto [first, last] = m_picture.extent.value_or(TickRange());
    return std::clamp(tick, first, last);
}

QString Scrubber::tipAt(int pixel) const
{
    for (const Flag &flag : m_picture.flags) {
        if (std::abs(pixelOf(flag.tick) - pixel) <= reach)
            return flag.text;
    }
    for (const auto &[first, last] : m_picture.edits) {
        if (pixel >= pixelOf(first) - 2 && pixel <= pixelOf(last) + 2)
            return first == last ? tr("An edit at tick %1").arg(first)
                                 : tr("Edits from tick %1 to %2").arg(first).arg(last);
    }
    return m_picture.extent
               ? tr("Drag to go to any tick that has been played. With Shift, drag out a loop.")
               : tr("Once the scene has played, drag here to rewind it.");
}

} // namespace silt
