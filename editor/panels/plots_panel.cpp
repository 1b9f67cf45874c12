#include "editor/panels/plots_panel.h"

#include "core/scene/kind.h"
#include "editor/panels/live_plot.h"
#include "editor/widgets/swatch.h"

#include <QHBoxLayout>
#include <QLocale>

namespace silt {
namespace {

constexpr std::size_t timeSamples = 300;
constexpr int refreshMilliseconds = 200;

/// A substance's colour, lightened where it would be lost against the plot.
QColor curveColourOf(const Substance &substance)
{
    const QColor colour = toQColor(substance.colours[(substance.colours.size() - 1) / 2]).toHsl();
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(),
                            std::max(colour.lightnessF(), 0.45F));
}

} // namespace

PlotsPanel::PlotsPanel(QWidget *parent)
    : QWidget(parent)
    , m_amountPlot(new LivePlot)
    , m_gaugePlot(new LivePlot)
    , m_timePlot(new LivePlot)
    , m_times(History::Keep::Latest, timeSamples)
{
    m_amountPlot->setObjectName("amountPlot");
    m_gaugePlot->setObjectName("gaugePlot");
    m_timePlot->setObjectName("timePlot");
    m_timePlot->setMeasure(tr("Time (ms)"), 2);
    const double budget = 1000.0 / ticksPerSecond;
    m_timePlot->markLimit(budget, tr("%1 ms budget").arg(locale().toString(budget, 'f', 1)));

    auto *layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_amountPlot, 3);
    layout->addWidget(m_gaugePlot, 2);
    layout->addWidget(m_timePlot, 2);
    m_sinceRefresh.start();
}

void PlotsPanel::setDocument(Document &document)
{
    m_document = &document;
    m_substances.clear();
    m_meshingCost = {};
    m_timePlot->setCurves({{tr("Tick"), QColor(94, 214, 160), 0},
                           {tr("Frame"), QColor(190, 150, 255), 1},
                           {tr("Meshing"), QColor(90, 200, 255), 2}});
    const Measures measures = document.design().kind->measures();
    m_amountPlot->setMeasure(measures.amountLabel, measures.areWhole ? 0 : 6);
    m_gaugePlot->setMeasure(measures.gaugeLabel, measures.hasGrid ? 0 : 3);
    m_gaugePlot->setCurves({{.colour = QColor(255, 159, 67)}});
    m_gaugePlot->setVisible(!measures.gaugeLabel.isEmpty());
    connect(&document.playback(), &Playback::frameChanged, this, &PlotsPanel::record);
    connect(&document.playback(), &Playback::runChanged, this, [this] {
        if (m_document->playback().run())
            restart();
    });
    connect(&document, &Document::designChanged, this, [this] {
        if (m_document->playback().run())
            followSubstances();
    });
    restart();
    record();
}

void PlotsPanel::refresh()
{
    const bool isPlaying = m_document->playback().transport() == Transport::Playing;
    if (!m_hasNews || !isVisible() || (isPlaying && m_sinceRefresh.elapsed() < refreshMilliseconds))
        return;
    m_hasNews = false;
    m_sinceRefresh.restart();
    m_amountPlot->plot(m_amounts);
    if (m_gaugePlot->isVisible())
        m_gaugePlot->plot(m_gauge);
    m_timePlot->plot(m_times.samples());
}

void PlotsPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void PlotsPanel::restart()
{
    m_amounts.clear();
    m_gauge.clear();
    m_times.dropFrom(0);
    m_hasNews = true;
    followSubstances();
}

void PlotsPanel::followSubstances()
{
    // New curves would forget which ones the user has switched off.
    const std::vector<Substance> substances = m_document->design().setup->substances();
    if (std::exchange(m_substances, substances) == substances)
        return;
    m_hasNews = true;
    std::vector<LivePlot::Curve> curves;
    for (std::size_t index = 0; const Substance &substance : substances) {
        if (!substance.isVoid)
            curves.push_back({substance.name, curveColourOf(substance), index});
        ++index;
    }
    m_amountPlot->setCurves(std::move(curves));
}

void PlotsPanel::record()
{
    const std::optional<Frame> &frame = m_document->playback().frame();
    if (!frame)
        return;
    const Tick tick = frame->world->tick();
    m_amounts = frame->amounts;
    m_gauge = frame->gauge;
    m_times.dropFrom(tick + 1);
    if (frame->tickTime)
        m_times.add({tick, {frame->tickTime->count(), m_frameCost.count(), m_meshingCost.count()}});
    m_hasNews = true;
}

} // namespace silt
