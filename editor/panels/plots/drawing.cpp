#include "editor/panels/plots/drawing.h"

#include "core/scene/tr.h"

#include <qcustomplot.h>

namespace silt {
namespace {

bool isAlike(const QColor &a, const QColor &b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
               + std::abs(a.blue() - b.blue())
           < 90;
}

/// Curves of much the same colour differ in their dashes. Only pinned ones are dotted, the more
/// sparsely the later the pin.
QPen penOf(std::span<const Series> all, std::size_t index, double width)
{
    const Series &series = all[index];
    QPen pen(series.colour, width);
    const auto twins =
        static_cast<double>(std::ranges::count_if(all.first(index), [&](const Series &other) {
            return isAlike(other.colour, series.colour);
        }));
    if (series.pin > 0)
        pen.setDashPattern({1, 1.0 + 1.5 * series.pin});
    else if (twins > 0)
        pen.setDashPattern({std::max(16 / twins, 4.0), 3});
    return pen;
}

} // namespace

void applyStyle(QCustomPlot &plot, const QPalette &palette)
{
    QFont small = plot.font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    const QColor quiet = palette.color(QPalette::PlaceholderText);
    const QPen faint(palette.color(QPalette::Button), 0);

    plot.setBackground(palette.base());
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(faint);
        axis->setTickPen(faint);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
        axis->setTickLabelColor(quiet);
        axis->setTickLabelFont(small);
        axis->setLabelColor(quiet);
        axis->setLabelFont(small);
        axis->setNumberPrecision(10);
        axis->setSubTicks(false);
    }
    plot.xAxis->setLabelPadding(0);
    plot.legend->setFont(small);
    plot.legend->setTextColor(palette.color(QPalette::Text));
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
}

void placeLegend(QCustomPlot &plot)
{
    plot.plotLayout()->addElement(0, 1, plot.legend);
    plot.plotLayout()->setColumnStretchFactor(1, 0.001);
    plot.plotLayout()->setColumnSpacing(0);
    plot.legend->setVisible(true);
    plot.legend->setRowSpacing(0);
    plot.legend->setMargins({0, 10, 6, 4});
    plot.setAutoAddPlottableToLegend(false);
}

void drawSeries(QCustomPlot &plot, const Figure &figure, double penWidth)
{
    while (plot.graphCount() > std::ssize(figure.series))
        plot.removeGraph(plot.graphCount() - 1);
    for (int index = 0; const Series &series : figure.series) {
        QCPGraph &graph = index < plot.graphCount() ? *plot.graph(index) : *plot.addGraph();
        graph.setName(series.title());
        graph.setPen(penOf(figure.series, index++, penWidth));
        QList<QCPGraphData> points;
        points.reserve(std::ssize(series.points));
        for (const QPointF &point : series.points)
            points.append(
                {point.x(), figure.isLogarithmic && point.y() <= 0 ? qQNaN() : point.y()});
        graph.data()->set(points, true);
    }
}

void drawAxes(QCustomPlot &plot, const Figure &figure, double valueInView)
{
    QCPAxis &values = *plot.yAxis;
    const int tickCount = std::clamp(plot.height() / 45, 4, 8);
    values.setScaleType(figure.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    values.setTicker(figure.isLogarithmic ? QSharedPointer<QCPAxisTickerLog>::create()
                                          : QSharedPointer<QCPAxisTicker>::create());
    values.ticker()->setTickCount(tickCount);
    values.setLabel(figure.measure);
    const Stretch shown = figure.shownValues(valueInView);
    values.setRange(shown.from, shown.to);

    const Stretch ticks = figure.shownTicks();
    plot.xAxis->ticker()->setTickCount(std::clamp(plot.axisRect()->width() / 80, 2, 8));
    plot.xAxis->setLabel(Tr::tr("Tick"));
    plot.xAxis->setRange(ticks.from, ticks.to);
}

} // namespace silt
