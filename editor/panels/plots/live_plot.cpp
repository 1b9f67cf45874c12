#include "editor/panels/plots/live_plot.h"

#include "core/scene/study_text.h"
#include "editor/panels/plots/drawing.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace silt {
namespace {

/// On a layer of its own, so that moving it does not draw the curves again.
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

} // namespace

LivePlot::LivePlot(QWidget *parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot(this))
    , m_playhead(createCursor(*m_plot))
    , m_pointerLine(createCursor(*m_plot))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_playhead->setObjectName("playhead");
    m_plot->setMinimumSize(150, 110);
    m_plot->installEventFilter(this);

    placeLegend(*m_plot);
    m_plot->legend->setIconSize(14, 10);

    connect(m_plot, &QCustomPlot::legendClick, this,
            [this](QCPLegend *, QCPAbstractLegendItem *item) {
                if (const auto *entry = qobject_cast<QCPPlottableLegendItem *>(item)) {
                    const QString name = entry->property("series").toString();
                    if (!m_hidden.remove(name))
                        m_hidden.insert(name);
                    m_listed.reset();
                    redraw();
                }
            });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) { press(*event); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent *event) { move(*event); });
    connect(m_plot, &QCustomPlot::mouseRelease, this,
            [this](QMouseEvent *event) { release(*event); });
    connect(m_plot, &QCustomPlot::mouseWheel, this,
            [this](QWheelEvent *event) { turnWheel(*event); });
    restyle();
}

void LivePlot::setMeasure(const QString &label)
{
    m_plot->setAccessibleName(label);
    m_figure.measure = label;
}

void LivePlot::setNote(const QString &note)
{
    m_note = new QCPItemText(m_plot);
    m_note->setText(note);
    m_note->setLayer("axes");
    m_note->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_note->position->setCoords(0.5, 0.5);
    restyle();
}

void LivePlot::markLimit(double value, const QString &label)
{
    m_limit = value;
    m_limitLine = new QCPItemStraightLine(m_plot);
    m_limitLine->point1->setCoords(0, value);
    m_limitLine->point2->setCoords(1, value);

    auto *text = new QCPItemText(m_plot);
    text->setText(label);
    text->setClipToAxisRect(false);

    text->setLayer("axes"); // in front of the curves
    text->setFont(m_plot->legend->font());
    text->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0.02, value);
    restyle();
}

void LivePlot::plot(std::vector<Series> series)
{
    for (Series &earlier : m_figure.series) {
        if (earlier.pin > 0)
            series.push_back(std::move(earlier));
    }
    m_figure.series = std::move(series);
    redraw();
}

void LivePlot::setPlayhead(std::optional<Tick> tick)
{
    moveCursor(*m_playhead, tick);
}

void LivePlot::setLogarithmic(bool isLogarithmic)
{
    m_figure.isLogarithmic = isLogarithmic;
    m_figure.values.reset();
    redraw();
}

void LivePlot::zoomTo(std::optional<Stretch> ticks)
{
    m_figure.ticks = ticks;
    if (!ticks)
        m_figure.values.reset();
    redraw();
}

void LivePlot::pin(int number)
{
    for (Series &series : figure().series) {
        if (std::exchange(series.pin, number) == 0)
            m_figure.series.push_back(std::move(series));
    }
    redraw();
}

void LivePlot::unpinAll()
{
    std::erase_if(m_figure.series, [](const Series &series) { return series.pin > 0; });
    redraw();
}

Figure LivePlot::figure() const
{
    Figure shown = m_figure;
    std::erase_if(shown.series,
                  [this](const Series &series) { return m_hidden.contains(series.name); });
    return shown;
}

bool LivePlot::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        showValuesAt({-1, -1});
    if (event->type() == QEvent::Resize) {
        m_listed.reset();
        QTimer::singleShot(0, this, &LivePlot::redraw);
    }
    return QWidget::eventFilter(watched, event);
}

void LivePlot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        restyle();
}

void LivePlot::restyle()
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
    m_listed.reset();
    redraw();
}

void LivePlot::press(const QMouseEvent &event)
{
    if (event.button() == Qt::LeftButton && m_plot->axisRect()->rect().contains(event.pos()))
        m_drag = {event.pos(), figure().shownTicks()};
}

void LivePlot::move(const QMouseEvent &event)
{
    constexpr int tremor = 4;
    if (!m_drag || !event.buttons().testFlag(Qt::LeftButton)) {
        showValuesAt(event.pos());
        return;
    }
    const int pixels = m_drag->start.x() - event.pos().x();
    m_drag->hasMoved = m_drag->hasMoved || std::abs(pixels) > tremor;
    if (!m_drag->hasMoved)
        return;
    const auto [from, to] = m_drag->ticks;
    const double shift = std::max(pixels * (to - from) / m_plot->axisRect()->width(), -from);
    Q_EMIT zoomed({from + shift, to + shift});
}

void LivePlot::release(const QMouseEvent &event)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        drag && !drag->hasMoved)
        Q_EMIT tickClicked(std::llround(m_plot->xAxis->pixelToCoord(event.position().x())));
}

void LivePlot::turnWheel(const QWheelEvent &event)
{
    constexpr double fewestTicks = 5;
    const double factor = std::pow(0.8, event.angleDelta().y() / 120.0);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        QCPAxis &axis = *m_plot->yAxis;
        axis.scaleRange(factor, axis.pixelToCoord(event.position().y()));
        m_figure.values = {axis.range().lower, axis.range().upper};
        redraw();
        return;
    }
    const auto [from, to] = figure().shownTicks();
    const double fixed = std::clamp(m_plot->xAxis->pixelToCoord(event.position().x()), from, to);
    if (const double length = (to - from) * factor; length >= fewestTicks && length < lastTick)
        Q_EMIT zoomed(
            {std::max(fixed + (from - fixed) * factor, 0.0), fixed + (to - fixed) * factor});
}

void LivePlot::redraw()
{
    drawSeries(*m_plot, m_figure, palette(), 0);
    // The legend leaves the curves most of the room.
    const QFontMetrics metrics(m_plot->legend->font());
    for (int index = 0; const Series &series : m_figure.series) {
        QCPGraph &graph = *m_plot->graph(index++);
        graph.setVisible(!m_hidden.contains(series.name));
        graph.setName(metrics.elidedText(series.name.simplified(), Qt::ElideRight, width() / 4));
    }
    drawAxes(*m_plot, figure(), m_limit * 1.1);
    if (m_note)
        m_note->setVisible(m_figure.series.empty());
    refreshLegend();
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

/// A pinned curve goes by the entry of the curve that it was.
void LivePlot::refreshLegend()
{
    QStringList names;
    for (const Series &series : m_figure.series)
        names.append(series.name);
    if (std::exchange(m_listed, names) == names)
        return;

    QCPLegend &legend = *m_plot->legend;
    legend.clearItems();
    const int rows =
        std::max(2, (m_plot->height() - 16) / (QFontMetrics(legend.font()).height() + 4));
    int listed = 0;
    for (int index = 0; index < names.size(); ++index) {
        if (names.indexOf(names[index]) != index || names[index] == m_figure.measure)
            continue;
        auto *entry = new QCPPlottableLegendItem(&legend, m_plot->graph(index));
        entry->setProperty("series", names[index]);
        entry->setTextColor(
            palette().color(m_hidden.contains(names[index]) ? QPalette::Disabled : QPalette::Active,
                            QPalette::Text));
        legend.addElement(listed % rows, listed / rows, entry);
        ++listed;
    }
    // Spare room goes under the entries, rather than between them.
    legend.expandTo(std::min(listed, rows) + 1, 1);
    for (int row = 0; row < legend.rowCount(); ++row)
        legend.setRowStretchFactor(row, row + 1 < legend.rowCount() ? 1 : 1000);
}

void LivePlot::showValuesAt(QPoint position)
{
    QString rows;
    std::optional<double> tick;
    double latest = 0;
    for (const Series &series : m_figure.series)
        latest = std::max(latest, series.points.empty() ? 0 : series.points.back().x());
    const double wanted = std::min(m_plot->xAxis->pixelToCoord(position.x()), latest);
    for (const Series &series : m_figure.series) {
        const auto point =
            std::ranges::lower_bound(series.points, std::round(wanted), {}, &QPointF::x);
        if (m_hidden.contains(series.name) || point == series.points.end()
            || !m_plot->axisRect()->rect().contains(position))
            continue;
        tick = tick.value_or(point->x());
        rows +=
            QString("<tr><td style='color:%1'>■ </td><td>%2 </td><td align='right'>%3</td></tr>")
                .arg(series.colour.name(), series.title().toHtmlEscaped(), toText(point->y()));
    }
    const QString heading = tr("Tick %1").arg(toText(tick.value_or(0)));
    QToolTip::showText(m_plot->mapToGlobal(position),
                       tick ? "<b>" + heading + "</b><table>" + rows + "</table>" : QString(),
                       m_plot);
    moveCursor(*m_pointerLine, tick);
}

} // namespace silt
