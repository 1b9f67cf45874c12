#include "editor/panels/plots/drawing.h"

#include "core/io/tr.h"
#include "editor/panels/plots/plot_font.h"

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

/// Darkens a colour on a light background, as the materials' colours are made for a dark one.
QColor legibleOn(const QPalette &palette, const QColor &colour)
{
    const QColor hsl = colour.toHsl();
    const bool isLight = palette.color(QPalette::Base).lightnessF() > 0.5F;
    return QColor::fromHslF(hsl.hslHueF(), hsl.hslSaturationF(),
                            isLight ? std::min(hsl.lightnessF(), 0.42F) : hsl.lightnessF());
}

QColor inkOf(const Series &series, const QPalette &palette)
{
    QColor ink = legibleOn(palette, series.colour);
    ink.setAlphaF(series.isBackground ? 0.5F : 1);
    return ink;
}

/// A few marks along each curve tell it from the others without relying on colour. A pinned curve
/// has the same mark as the curve of the same name.
QCPScatterStyle markOf(std::span<const Series> all, const Series &series, const QColor &colour)
{
    using Style = QCPScatterStyle;
    constexpr std::array shapes{
        Style::ssCircle,  Style::ssTriangle,   Style::ssSquare,           Style::ssCross,
        Style::ssDiamond, Style::ssPlus,       Style::ssTriangleInverted, Style::ssDisc,
        Style::ssStar,    Style::ssPlusCircle, Style::ssCrossSquare};
    const auto place =
        static_cast<std::size_t>(std::ranges::find(all, series.name, &Series::name) - all.begin());
    return {shapes[place % shapes.size()], colour, 6};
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

/// Returns the smallest of 1, 2 and 5 times a power of ten that is at least `minimum`, so that
/// labels never crowd.
double roundStepOf(double minimum)
{
    const double power = std::pow(10, std::floor(std::log10(minimum)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= minimum)
            return factor * power;
    }
    return 10 * power;
}

/// Names the axis in its first label, which saves a line under a low plot.
class TickTicker final : public QCPAxisTicker
{
    QList<QString> createLabelVector(const QList<double> &ticks, const QLocale &locale,
                                     QChar format, int precision) override
    {
        QList<QString> labels = QCPAxisTicker::createLabelVector(ticks, locale, format, precision);
        if (!labels.isEmpty())
            labels.first() = Tr::tr("Tick %1").arg(labels.first());
        return labels;
    }

    double getTickStep(const QCPRange &range) override
    {
        return std::max(roundStepOf(range.size() / mTickCount), 1.0);
    }
};

class ValueTicker final : public QCPAxisTicker
{
    double getTickStep(const QCPRange &range) override
    {
        return roundStepOf(range.size() / mTickCount);
    }
};

void styleAxis(QCPAxis &axis, const QPalette &palette)
{
    const QColor quiet = palette.color(QPalette::PlaceholderText);
    const QPen faint(palette.color(QPalette::Button), 0);
    axis.setBasePen(faint);
    axis.setTickPen(faint);
    axis.grid()->setPen(faint);
    axis.grid()->setZeroLinePen(faint);
    axis.setTickLabelColor(quiet);
    axis.setTickLabelFont(plotFont());
    axis.setTickLabelPadding(3);
    axis.setLabelColor(quiet);
    axis.setLabelFont(plotFont());
    axis.setLabelPadding(2);
    axis.setPadding(2);
    axis.setNumberPrecision(10);
    axis.setSubTicks(false);
}

QCPAxis &valueAxisAt(QCustomPlot &plot, int index)
{
    QCPAxisRect &frame = *plot.axisRect();
    const QCPAxis::AxisType side = index % 2 == 0 ? QCPAxis::atLeft : QCPAxis::atRight;
    return index / 2 < frame.axisCount(side) ? *frame.axis(side, index / 2) : *frame.addAxis(side);
}

void drawValueAxes(QCustomPlot &plot, const Figure &figure, const QPalette &palette,
                   double valueInView)
{
    for (QCPAxis *axis : valueAxesOf(plot))
        axis->setVisible(false);
    const QStringList labels = figure.axes();
    for (int index = 0; const QString &label : labels) {
        QCPAxis &axis = valueAxisAt(plot, index++);
        styleAxis(axis, palette);
        axis.setVisible(true);
        axis.setLabel(label);
        axis.setScaleType(figure.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        if (figure.isLogarithmic)
            axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        else
            axis.setTicker(QSharedPointer<ValueTicker>::create());
        axis.ticker()->setTickCount(std::clamp(plot.viewport().height() / 28, 5, 10));
        const AxisRange shown = figure.shownValues(label, valueInView);
        axis.setRange(shown.from, shown.to);

        // Among several axes, each takes the colour of its first curve.
        const auto first = std::ranges::find_if(figure.series, [&](const Series &series) {
            return series.state == Series::State::Shown && figure.axisOf(series) == label;
        });
        if (labels.size() > 1) {
            const QColor colour = legibleOn(palette, first->colour);
            axis.setLabelColor(colour);
            axis.setTickLabelColor(colour);
            axis.setTickPen({colour, 0});
        }
    }
}

void drawSeries(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth)
{
    while (plot.graphCount() > std::ssize(figure.series))
        plot.removeGraph(plot.graphCount() - 1);
    const QStringList axes = figure.axes();
    for (int index = 0; const Series &series : figure.series) {
        QCPGraph &graph = index < plot.graphCount() ? *plot.graph(index) : *plot.addGraph();
        graph.setName(series.title());
        graph.setPen(penOf(figure.series, index++, inkOf(series, palette), penWidth));
        graph.setScatterStyle(markOf(figure.series, series, graph.pen().color()));
        // The spacing is a power of two, so that the marks stay put as the curve grows.
        graph.setScatterSkip(static_cast<int>(std::bit_ceil(series.points.size() / 7 + 1)) - 1);
        graph.setVisible(series.state == Series::State::Shown);
        if (!graph.visible())
            continue;
        graph.setValueAxis(
            &valueAxisAt(plot, static_cast<int>(axes.indexOf(figure.axisOf(series)))));
        QList<QCPGraphData> points;
        points.reserve(std::ssize(series.points));
        for (const QPointF &point : series.points)
            points.append(
                {point.x(), figure.isLogarithmic && point.y() <= 0 ? qQNaN() : point.y()});
        graph.data()->set(points, true);
    }
}

} // namespace

void applyStyle(QCustomPlot &plot, const QPalette &palette)
{
    plot.setBackground(palette.base());
    plot.setAutoAddPlottableToLegend(false);
    plot.axisRect()->setMinimumMargins({4, 6, 10, 4});
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis})
        styleAxis(*axis, palette);
}

void drawFigure(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth,
                double valueInView)
{
    drawValueAxes(plot, figure, palette, valueInView);
    drawSeries(plot, figure, palette, penWidth);

    constexpr int axisWidth = 45;
    constexpr int labelWidth = 55;
    const int room = plot.viewport().width() - axisWidth * static_cast<int>(figure.axes().size());
    const AxisRange ticks = figure.shownTicks();
    plot.xAxis->setTicker(QSharedPointer<TickTicker>::create());
    plot.xAxis->ticker()->setTickCount(std::clamp(room / labelWidth, 2, 10));
    plot.xAxis->setRange(ticks.from, ticks.to);
}

void drawSample(QCPPainter &painter, const Figure &figure, std::size_t series,
                const QPalette &palette, QSize size)
{
    const QColor colour = inkOf(figure.series[series], palette);
    const QPointF middle = QRect({}, size).center();
    painter.setAntialiasing(true);
    painter.setPen(penOf(figure.series, series, colour, 1));
    painter.drawLine(QPointF(0, middle.y()), QPointF(size.width(), middle.y()));
    const QCPScatterStyle mark = markOf(figure.series, figure.series[series], colour);
    mark.applyTo(&painter, {});
    mark.drawShape(&painter, middle);
}

QList<QCPAxis *> valueAxesOf(const QCustomPlot &plot)
{
    QList<QCPAxis *> axes = plot.axisRect()->axes(QCPAxis::atLeft | QCPAxis::atRight);
    axes.removeIf([](const QCPAxis *axis) { return !axis->visible(); });
    return axes;
}

} // namespace silt
