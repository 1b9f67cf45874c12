#include "editor/panels/plots/chart.h"

#include "core/run/study_text.h"
#include "editor/panels/plots/drawing.h"
#include "editor/panels/plots/plot_font.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace silt {
namespace {

/// The cursor is on a layer of its own, so that moving it does not redraw the curves.
QCPItemStraightLine *createCursor(QCustomPlot &plot)
{
    auto *line = new QCPItemStraightLine(&plot);
    line->setLayer("overlay");

    line->setVisible(false);
    for (QCPItemPosition *point : {line->point1, line->point2})
        point->setTypeY(QCPItemPosition::ptAxisRectRatio);
    return line;
}

void moveCursor(QCPItemStraightLine &line, std::optional<double> tick)
{
    if (tick == (line.visible() ? std::optional(line.point1->key()) : std::nullopt))
        return;
    line.setVisible(tick.has_value());
    line.point1->setCoords(tick.value_or(0), 0);
    line.point2->setCoords(tick.value_or(0), 1);
    line.layer()->replot();
}

double zoomFactorOf(double steps)
{
    return std::pow(0.8, steps);
}

QString tooltipRowOf(const Series &series, double value)
{
    return QString("<tr><td style='color:%1'>■ </td><td>%2 </td><td align='right'>%3</td></tr>")
        .arg(series.colour.name(), series.title().toHtmlEscaped(), toText(value));
}

/// Fades the other curves, as a wider pen for the chosen one would be slow to draw.
void emphasise(QCustomPlot &plot, const Figure &figure, const QString &name)
{
    const auto chosen = std::ranges::find(figure.series, name, &Series::name);
    if (chosen == figure.series.end() || chosen->state != Series::State::Shown)
        return;
    for (int index = 0; const Series &series : figure.series) {
        QCPGraph &graph = *plot.graph(index++);
        if (series.name == name)
            continue;
        QPen pen = graph.pen();
        QColor colour = pen.color();
        colour.setAlphaF(0.2F);
        pen.setColor(colour);
        graph.setPen(pen);
        graph.setScatterStyle({});
    }
}

} // namespace

Chart::Chart(const Figure &figure, QWidget *parent)
    : QWidget(parent)
    , m_figure(figure)
    , m_plot(new QCustomPlot(this))
    , m_playhead(createCursor(*m_plot))
    , m_pointerLine(createCursor(*m_plot))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_playhead->setObjectName("playhead");
    m_plot->setMinimumSize(120, 90);
    m_plot->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->installEventFilter(this);

    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) { press(*event); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent *event) { move(*event); });
    connect(m_plot, &QCustomPlot::mouseRelease, this,
            [this](QMouseEvent *event) { release(*event); });
    connect(m_plot, &QCustomPlot::mouseWheel, this,
            [this](QWheelEvent *event) { turnWheel(*event); });
    restyle();
}

void Chart::setNote(const QString &note)
{
    m_note = new QCPItemText(m_plot);
    m_note->setText(note);
    m_note->setLayer("axes");
    m_note->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_note->position->setCoords(0.5, 0.5);
    restyle();
}

void Chart::markLimit(double value, const QString &label)
{
    m_limit = value;
    m_limitLine = new QCPItemStraightLine(m_plot);
    m_limitLine->point1->setCoords(0, value);
    m_limitLine->point2->setCoords(1, value);

    auto *text = new QCPItemText(m_plot);
    text->setText(label);
    text->setClipToAxisRect(false);

    text->setLayer("axes"); // in front of the curves
    text->setFont(plotFont());
    text->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0.02, value);
    restyle();
}

void Chart::setPlayhead(std::optional<Tick> tick)
{
    moveCursor(*m_playhead, tick);
}

void Chart::setEmphasis(const QString &name)
{
    if (std::exchange(m_emphasis, name) != name)
        redraw();
}

void Chart::redraw()
{
    drawFigure(*m_plot, m_figure, palette(), 0, m_limit * 1.1);
    emphasise(*m_plot, m_figure, m_emphasis);
    if (m_note)
        m_note->setVisible(m_figure.series.empty());
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

QPixmap Chart::sampleOf(int series, QSize size) const
{
    QPixmap sample(size * devicePixelRatioF());
    sample.setDevicePixelRatio(devicePixelRatioF());
    sample.fill(Qt::transparent);
    QCPPainter painter(&sample);
    drawSample(painter, m_figure, static_cast<std::size_t>(series), palette(), size);
    return sample;
}

void Chart::zoomTicks(double steps, std::optional<double> about)
{
    constexpr double minTicks = 5;
    const double factor = zoomFactorOf(steps);
    const auto [from, to] = m_figure.shownTicks();
    const double playhead = m_playhead->point1->key();
    const bool showsPlayhead = m_playhead->visible() && playhead >= from && playhead <= to;
    const double fixed =
        std::clamp(about.value_or(showsPlayhead ? playhead : (from + to) / 2), from, to);
    if (const double length = (to - from) * factor; length >= minTicks && length < lastTick)
        Q_EMIT ticksZoomed(
            {std::max(fixed + (from - fixed) * factor, 0.0), fixed + (to - fixed) * factor});
}

void Chart::zoomValues(double steps, std::optional<double> aboutPixel)
{
    ValueRanges ranges;
    for (QCPAxis *axis : valueAxesOf(*m_plot)) {
        const QCPRange before = axis->range();
        const double base =
            m_figure.isLogarithmic ? before.lower : std::clamp(0.0, before.lower, before.upper);
        axis->scaleRange(zoomFactorOf(steps), aboutPixel ? axis->pixelToCoord(*aboutPixel) : base);
        ranges[axis->label()] = {axis->range().lower, axis->range().upper};
    }
    Q_EMIT valuesZoomed(ranges);
}

void Chart::pan(AxisRange ticks, double share)
{
    const double shift = std::max(share * (ticks.to - ticks.from), -ticks.from);
    Q_EMIT ticksZoomed({ticks.from + shift, ticks.to + shift});
}

bool Chart::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        showValuesAt({-1, -1});
    if (event->type() == QEvent::Resize)
        QTimer::singleShot(0, this, &Chart::redraw);
    return QWidget::eventFilter(watched, event);
}

void Chart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        restyle();
}

void Chart::restyle()
{
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    applyStyle(*m_plot, palette());
    m_playhead->setPen({palette().color(QPalette::BrightText), 0});
    m_pointerLine->setPen({quiet, 0});
    if (m_limitLine)
        m_limitLine->setPen({quiet, 0, Qt::DashLine});
    for (QCPItemText *text : m_plot->findChildren<QCPItemText *>()) {
        text->setColor(quiet);
        text->setBrush(palette().base());
    }
    redraw();
}

void Chart::press(const QMouseEvent &event)
{
    if (event.button() == Qt::LeftButton && m_plot->axisRect()->rect().contains(event.pos()))
        m_drag = {event.pos(), m_figure.shownTicks()};
}

void Chart::move(const QMouseEvent &event)
{
    constexpr int tremor = 4;
    if (!m_drag || !event.buttons().testFlag(Qt::LeftButton)) {
        showValuesAt(event.pos());
        return;
    }
    const int pixels = m_drag->start.x() - event.pos().x();
    m_drag->hasMoved = m_drag->hasMoved || std::abs(pixels) > tremor;
    if (m_drag->hasMoved)
        pan(m_drag->ticks, static_cast<double>(pixels) / m_plot->axisRect()->width());
}

void Chart::release(const QMouseEvent &event)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        drag && !drag->hasMoved)
        Q_EMIT tickClicked(std::llround(m_plot->xAxis->pixelToCoord(event.position().x())));
}

void Chart::turnWheel(const QWheelEvent &event)
{
    const double steps = event.angleDelta().y() / 120.0;
    if (event.modifiers().testFlag(Qt::ControlModifier))
        zoomValues(steps, event.position().y());
    else
        zoomTicks(steps, m_plot->xAxis->pixelToCoord(event.position().x()));
}

void Chart::showValuesAt(QPoint position)
{
    constexpr int maxRows = 12;
    double latest = 0;
    for (const Series &series : m_figure.series)
        latest = std::max(latest, series.points.empty() ? 0 : series.points.back().x());
    const double wanted = std::round(std::min(m_plot->xAxis->pixelToCoord(position.x()), latest));

    std::optional<double> tick;
    std::multimap<double, std::pair<int, QString>> byDistance;
    for (int index = 0; index < std::ssize(m_figure.series); ++index) {
        const Series &series = m_figure.series[index];
        const auto point = std::ranges::lower_bound(series.points, wanted, {}, &QPointF::x);
        if (series.state == Series::State::Hidden || point == series.points.end()
            || std::isnan(point->y()) || !m_plot->axisRect()->rect().contains(position))
            continue;
        tick = tick.value_or(point->x());
        byDistance.emplace(
            std::abs(m_plot->graph(index)->valueAxis()->coordToPixel(point->y()) - position.y()),
            std::pair(index, tooltipRowOf(series, point->y())));
    }
    // If there are many curves, only those nearest the pointer are listed, in the legend's order.
    QMap<int, QString> rows;
    for (const auto &[distance, row] : byDistance) {
        if (rows.size() < maxRows)
            rows.insert(row.first, row.second);
    }
    const QString text = "<b>" + tr("Tick %1").arg(toText(tick.value_or(0))) + "</b><table>"
                         + rows.values().join(QString()) + "</table>";
    QToolTip::showText(m_plot->mapToGlobal(position), tick ? text : QString(), m_plot);
    moveCursor(*m_pointerLine, tick);
}

} // namespace silt
