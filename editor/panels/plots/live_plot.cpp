#include "editor/panels/plots/live_plot.h"

#include "editor/panels/plots/chart.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <numeric>

namespace silt {

LivePlot::LivePlot(PlotLegend::Place legendPlace, QWidget *parent)
    : QWidget(parent)
    , m_chart(new Chart(m_figure))
    , m_legend(new PlotLegend(legendPlace))
{
    const bool isBeside = legendPlace == PlotLegend::Place::Beside;
    auto *layout =
        new QBoxLayout(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop, this);
    layout->setContentsMargins(1, 1, 1, 1); // leaves room for the focus border
    layout->setSpacing(0);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_legend);
    // The panel shares out the width, whatever the legends hold.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMinimumWidth(isBeside ? 180 : 122);
    setFocusPolicy(Qt::TabFocus);
    setTabOrder(this, m_legend);

    connect(m_chart, &Chart::ticksZoomed, this, &LivePlot::zoomed);
    connect(m_chart, &Chart::valuesZoomed, this, [this](const ValueRanges &ranges) {
        m_figure.values = ranges;
        m_chart->redraw();
    });
    connect(m_legend, &PlotLegend::pointedAt, m_chart, &Chart::setEmphasis);
    connect(m_legend, &PlotLegend::switched, this, [this](const QString &name, bool isOn) {
        m_switches[name] = isOn;
        redraw();
    });
    connect(m_legend, &PlotLegend::singledOut, this, &LivePlot::singleOut);
    redraw();
}

LivePlot::~LivePlot()
{
    // Both would otherwise outlive the figure, which the chart draws when the legend loses focus.
    delete m_legend;
    delete m_chart;
}

void LivePlot::setMeasure(const QString &label)
{
    setAccessibleName(label);
    m_legend->setAccessibleName(tr("Legend: %1").arg(label));
    m_figure.measure = label;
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

void LivePlot::setLogarithmic(bool isLogarithmic)
{
    m_figure.isLogarithmic = isLogarithmic;
    m_figure.values.clear();
    redraw();
}

void LivePlot::zoomTo(std::optional<AxisRange> ticks)
{
    m_figure.ticks = ticks;
    if (!ticks)
        m_figure.values.clear();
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

void LivePlot::forgetSwitches()
{
    m_switches.clear();
    redraw();
}

Figure LivePlot::figure() const
{
    Figure shown = m_figure;
    std::erase_if(shown.series,
                  [](const Series &series) { return series.state == Series::State::Hidden; });
    return shown;
}

void LivePlot::keyPressEvent(QKeyEvent *event)
{
    constexpr double zoomSteps = 2;
    constexpr double panShare = 0.2;
    switch (const int key = event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        m_chart->zoomTicks(key == Qt::Key_Minus ? -zoomSteps : zoomSteps);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_chart->zoomValues(key == Qt::Key_Down ? -zoomSteps : zoomSteps);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        m_chart->pan(m_figure.shownTicks(), key == Qt::Key_Left ? -panShare : panShare);
        break;
    case Qt::Key_0:
        Q_EMIT fitWanted();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void LivePlot::focusInEvent(QFocusEvent *event)
{
    QWidget::focusInEvent(event);
    Q_EMIT focused();
}

void LivePlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), hasFocus() ? palette().link() : palette().base());
}

void LivePlot::resizeEvent(QResizeEvent * /*event*/)
{
    m_legend->fitInto(size());
}

void LivePlot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &LivePlot::redraw, Qt::QueuedConnection);
}

void LivePlot::singleOut(const QString &name)
{
    const bool isAlone = std::ranges::all_of(m_figure.series, [&](const Series &series) {
        return (series.state == Series::State::Shown) == (series.name == name);
    });
    m_switches.clear();
    for (const Series &series : m_figure.series) {
        if (!isAlone)
            m_switches[series.name] = series.name == name;
    }
    redraw();
}

void LivePlot::redraw()
{
    m_figure.chooseCurves(m_switches);
    m_chart->redraw();

    const bool namesUnits = std::ranges::any_of(m_figure.series, [this](const Series &series) {
        return series.unit != m_figure.series.front().unit;
    });
    // What changes comes first, where it is seen without scrolling.
    std::vector<int> order(m_figure.series.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(
        order, [this](int index) { return !m_figure.series[index].isBackground; });
    std::vector<PlotLegend::Entry> entries;
    for (const int index : order) {
        // A pinned curve shares the entry of the curve of the same name.
        const Series &series = m_figure.series[index];
        if (series.name == m_figure.measure
            || std::ranges::count(entries, series.name, &PlotLegend::Entry::name) > 0)
            continue;
        entries.push_back({series.name, namesUnits ? series.title() : series.name, series.state,
                           m_chart->sampleOf(index, PlotLegend::sampleSize)});
    }
    m_legend->setEntries(entries);
    m_legend->fitInto(size());
}

} // namespace silt
