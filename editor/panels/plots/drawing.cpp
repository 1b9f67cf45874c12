#include "editor/panels/plots/drawing.h"

#include "core/scene/tr.h"

#include <QApplication>
#include <bit>
#include <qcustomplot.h>

namespace silt {
namespace {

bool isAlike(const QColor &a, const QColor &b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
               + std::abs(a.blue() - b.blue())
           < 90;
}

/// Materials' colours are made for a dark ground.
QColor legibleOn(const QPalette &palette, const QColor &colour)
{
    const QColor hsl = colour.toHsl();
    const bool isLight = palette.color(QPalette::Base).lightnessF() > 0.5F;
    return QColor::fromHslF(hsl.hslHueF(), hsl.hslSaturationF(),
                            isLight ? std::min(hsl.lightnessF(), 0.42F) : hsl.lightnessF());
}

/// A few marks along each curve tell it from the others without its colour. A pinned curve has the
/// shape of the one that it was.
void mark(QCPGraph &graph, std::span<const Series> all, const Series &series)
{
    using Style = QCPScatterStyle;
    constexpr std::array shapes{
        Style::ssCircle,  Style::ssTriangle,   Style::ssSquare,           Style::ssCross,
        Style::ssDiamond, Style::ssPlus,       Style::ssTriangleInverted, Style::ssDisc,
        Style::ssStar,    Style::ssPlusCircle, Style::ssCrossSquare};
    const auto place =
        static_cast<std::size_t>(std::ranges::find(all, series.name, &Series::name) - all.begin());
    graph.setScatterStyle({shapes[place % shapes.size()], graph.pen().color(), 6});
    // A power of two, so that the marks stay where they are as the curve grows.
    graph.setScatterSkip(static_cast<int>(std::bit_ceil(series.points.size() / 7 + 1)) - 1);
}

/// Curves of much the same colour differ in their dashes. Only pinned ones are dotted, the more
/// sparsely the later the pin.
QPen penOf(std::span<const Series> all, std::size_t index, const QColor &colour, double width)
{
    const Series &series = all[index];
    QPen pen(colour, width);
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
    QFont small = QApplication::font();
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

void drawSeries(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth)
{
    while (plot.graphCount() > std::ssize(figure.series))
        plot.removeGraph(plot.graphCount() - 1);
    for (int index = 0; const Series &series : figure.series) {
        QCPGraph &graph = index < plot.graphCount() ? *plot.graph(index) : *plot.addGraph();
        graph.setName(series.title());
        graph.setPen(penOf(figure.series, index++, legibleOn(palette, series.colour), penWidth));
        mark(graph, figure.series, series);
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
