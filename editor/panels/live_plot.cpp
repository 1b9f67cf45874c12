#include "editor/panels/live_plot.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace silt {
namespace {

bool isAlike(const QColor &a, const QColor &b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
               + std::abs(a.blue() - b.blue())
           < 90;
}

} // namespace

LivePlot::LivePlot(QWidget *parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot(this))
    , m_cursor(new QCPItemStraightLine(m_plot))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setMinimumSize(200, 110);
    m_plot->installEventFilter(this);
    m_plot->xAxis->setLabel(tr("Tick"));
    m_plot->xAxis->setLabelPadding(0);
    m_plot->yAxis->ticker()->setTickCount(4);
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setNumberPrecision(10);
        axis->setSubTicks(false);
    }
    m_cursor->setVisible(false);

    // Beside the curves, so that it covers none of them.
    m_plot->plotLayout()->addElement(0, 1, m_plot->legend);
    m_plot->plotLayout()->setColumnStretchFactor(1, 0.001);
    m_plot->plotLayout()->setColumnSpacing(0);
    m_plot->legend->setVisible(true);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setMargins({0, 10, 6, 4});
    m_plot->legend->setIconSize(14, 10);
    applyPalette();

    connect(m_plot, &QCustomPlot::legendClick, this,
            [this](QCPLegend *, QCPAbstractLegendItem *item) {
                if (auto *entry = qobject_cast<QCPPlottableLegendItem *>(item)) {
                    entry->plottable()->setVisible(!entry->plottable()->visible());
                    refreshLegend();
                    replot();
                }
            });
    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this](QMouseEvent *event) { showValuesAt(event->pos()); });
    replot();
}

void LivePlot::setMeasure(const QString &label, int decimals)
{
    m_plot->setAccessibleName(label);
    m_plot->yAxis->setLabel(label);
    m_decimals = decimals;
}

void LivePlot::setCurves(std::vector<Curve> curves)
{
    m_curves = std::move(curves);
    m_isListed.assign(m_curves.size(), false);
    m_plot->clearGraphs();
    for (const Curve &curve : m_curves)
        m_plot->addGraph()->setName(curve.name);
    choosePens();
    refreshLegend();
    replot();
}

void LivePlot::markLimit(double value, const QString &label)
{
    m_limit = value;
    const QColor colour = palette().color(QPalette::PlaceholderText);
    auto *line = new QCPItemStraightLine(m_plot);
    line->setPen(QPen(colour, 0, Qt::DashLine));
    line->point1->setCoords(0, value);
    line->point2->setCoords(1, value);
    auto *text = new QCPItemText(m_plot);
    text->setText(label);
    text->setColor(colour);
    text->setBrush(palette().base());
    text->setLayer("axes"); // in front of the curves
    text->setFont(m_plot->legend->font());
    text->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0.02, value);
    replot();
}

void LivePlot::plot(const std::vector<Sample> &samples)
{
    const std::vector<bool> wasListed = m_isListed;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        QList<QCPGraphData> points;
        for (const Sample &sample : samples) {
            const double value = amountOf(sample.values, m_curves[index].valueIndex);
            points.append({static_cast<double>(sample.tick), value});
            m_isListed[index] = m_isListed[index] || value != 0;
        }
        m_plot->graph(index)->data()->set(m_isListed[index] ? points : QList<QCPGraphData>(), true);
    }
    if (m_isListed != wasListed) {
        choosePens();
        refreshLegend();
    }
    replot();
}

bool LivePlot::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        showValuesAt({-1, -1});
    if (event->type() == QEvent::Resize)
        refreshLegend();
    return QWidget::eventFilter(watched, event);
}

void LivePlot::applyPalette()
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const QPen faint(palette().color(QPalette::Button), 0);
    m_plot->setBackground(palette().base());
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(faint);
        axis->setTickPen(faint);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
        axis->setTickLabelColor(quiet);
        axis->setTickLabelFont(small);
        axis->setLabelColor(quiet);
        axis->setLabelFont(small);
    }
    m_plot->legend->setFont(small);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_cursor->setPen(QPen(quiet, 0));
}

/// Listed curves of much the same colour differ in their dashes.
void LivePlot::choosePens()
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    std::vector<QColor> listed;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        const QColor colour = m_curves[index].colour;
        const auto twins = std::ranges::count_if(
            listed, [&](const QColor &other) { return isAlike(other, colour); });
        // Any wider pen is a hundred times slower.
        m_plot->graph(index)->setPen(QPen(colour, 0, styles[twins % styles.size()]));
        if (m_isListed[index])
            listed.push_back(colour);
    }
}

void LivePlot::refreshLegend()
{
    QCPLegend &legend = *m_plot->legend;
    legend.clearItems();
    const int rows =
        std::max(2, (m_plot->height() - 16) / (QFontMetrics(legend.font()).height() + 4));
    int listed = 0;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        if (!m_isListed[index] || m_curves[index].name.isEmpty())
            continue;
        auto *entry = new QCPPlottableLegendItem(&legend, m_plot->graph(index));
        entry->setTextColor(
            palette().color(m_plot->graph(index)->visible() ? QPalette::Active : QPalette::Disabled,
                            QPalette::Text));
        legend.addElement(listed % rows, listed / rows, entry);
        ++listed;
    }
    // Spare room goes under the entries, rather than between them.
    legend.expandTo(std::min(listed, rows) + 1, 1);
    legend.setRowStretchFactor(legend.rowCount() - 1, 1000);
}

void LivePlot::replot()
{
    constexpr double shortestRange = ticksPerSecond;
    QCPRange ticks(0, shortestRange);
    double highest = m_limit * 1.1;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        const QCPGraph &graph = *m_plot->graph(index);
        bool hasData = false;
        const QCPRange keys = graph.getKeyRange(hasData);
        if (!hasData)
            continue;
        ticks = QCPRange(keys.lower, std::max(keys.upper, keys.lower + shortestRange));
        if (graph.visible())
            highest = std::max(highest, graph.getValueRange(hasData).upper);
    }
    m_plot->xAxis->setRange(ticks);
    m_plot->yAxis->setRange(0, (highest > 0 ? highest : 1) * 1.1);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void LivePlot::showValuesAt(QPoint position)
{
    QString rows;
    double tick = 0;
    for (int index = 0;
         index < m_plot->graphCount() && m_plot->axisRect()->rect().contains(position); ++index) {
        const QCPGraph &graph = *m_plot->graph(index);
        if (!graph.visible() || graph.data()->isEmpty())
            continue;
        const QCPGraphData &point =
            *graph.data()->findBegin(m_plot->xAxis->pixelToCoord(position.x() + 1));
        tick = point.key;
        rows +=
            QString("<tr><td style='color:%1'>■ </td><td>%2 </td><td align='right'>%3</td></tr>")
                .arg(graph.pen().color().name(), graph.name().toHtmlEscaped(),
                     locale().toString(point.value, 'f', m_decimals));
    }
    const QString heading = tr("Tick %1").arg(locale().toString(tick, 'f', 0));
    QToolTip::showText(m_plot->mapToGlobal(position),
                       rows.isEmpty() ? rows : "<b>" + heading + "</b><table>" + rows + "</table>",
                       m_plot);
    if (rows.isEmpty() && !m_cursor->visible())
        return;
    m_cursor->setVisible(!rows.isEmpty());
    m_cursor->point1->setCoords(tick, 0);
    m_cursor->point2->setCoords(tick, 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace silt
