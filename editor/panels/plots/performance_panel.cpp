#include "editor/panels/plots/performance_panel.h"

#include "core/base/percentile.h"
#include "core/io/tr.h"
#include "core/scene/kind.h"
#include "editor/panels/plots/drawing.h"

#include <QFormLayout>
#include <QLabel>
#include <qcustomplot.h>

namespace silt {
namespace {

QString spreadOf(const std::vector<Milliseconds> &times)
{
    if (times.empty())
        return "–";
    const auto text = [&](int percent) {
        return QLocale().toString(percentileOf(times, percent).count(), 'f', 2);
    };
    return Tr::tr("%1 ms median, %2 ms 99th percentile").arg(text(50), text(99));
}

QString megabytesOf(std::size_t bytes)
{
    return Tr::tr("%1 MB").arg(QLocale().toString(static_cast<double>(bytes) / (1 << 20), 'f', 1));
}

} // namespace

PerformancePanel::PerformancePanel(QWidget *parent)
    : QWidget(parent)
    , m_tick(new QLabel)
    , m_frame(new QLabel)
    , m_awake(new QLabel)
    , m_world(new QLabel)
    , m_keyframes(new QLabel)
    , m_plot(new QCustomPlot)
    , m_bars(new QCPBars(m_plot->xAxis, m_plot->yAxis))
{
    auto *figures = new QFormLayout;
    figures->setContentsMargins(8, 6, 8, 6);
    figures->setVerticalSpacing(4);
    const auto addRow = [&](QLabel *value, const char *id, const QString &label,
                            const QString &hint) {
        value->setObjectName(id);
        value->setToolTip(hint);
        figures->addRow(label, value);
        figures->labelForField(value)->setForegroundRole(QPalette::PlaceholderText);
    };
    addRow(m_tick, "tickTimes", tr("Tick"), tr("Of the last 600, with the probes."));
    addRow(m_frame, "frameTimes", tr("Frame"),
           tr("Of the last 600 that were drawn while playing."));
    addRow(m_awake, "awakeShare", tr("Awake"),
           tr("The share of the world that the last tick had to step."));
    addRow(m_world, "worldMemory", tr("World"), tr("One state of it, uncompressed."));
    addRow(m_keyframes, "keyframeMemory", tr("Rewinding"),
           tr("Run ▸ Rewind Memory sets its limit."));
    m_tick->setMinimumWidth(fontMetrics().horizontalAdvance(spreadOf({Milliseconds(100)})));

    applyStyle(*m_plot, palette());
    m_plot->setObjectName("passPlot");
    m_plot->setAccessibleName(tr("Time in each pass"));
    m_plot->setMinimumSize(200, 110);
    m_plot->yAxis->setLabel(tr("Mean (ms)"));
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->xAxis->grid()->setVisible(false);
    m_bars->setPen(Qt::NoPen);
    m_bars->setBrush(QColor(48, 178, 122));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(figures);
    layout->addWidget(m_plot, 1);
}

void PerformancePanel::setDocument(Document &document)
{
    m_document = &document;
    m_shown.reset();
    m_frameCosts.clear();
    for (QLabel *label : {m_tick, m_frame, m_awake, m_world, m_keyframes})
        label->setText("–");
    showPasses({});
}

void PerformancePanel::noteFrameCost(Milliseconds cost)
{
    constexpr std::size_t kept = 600;
    if (m_document->playback().transport() != Transport::Playing)
        return;
    m_frameCosts.push_back(cost);
    if (m_frameCosts.size() > kept)
        m_frameCosts.pop_front();
}

void PerformancePanel::refresh()
{
    const std::optional<Frame> &frame = m_document->playback().frame();
    if (!isVisible() || !frame || std::exchange(m_shown, frame->summary) == frame->summary)
        return;
    const std::vector<TickCost> &costs = m_shown->latestCosts;
    std::vector<Milliseconds> ticks(costs.size());
    std::ranges::transform(costs, ticks.begin(), &TickCost::whole);
    m_tick->setText(spreadOf(ticks));
    m_frame->setText(spreadOf({m_frameCosts.begin(), m_frameCosts.end()}));
    m_awake->setText(costs.empty() ? QString("–")
                                   : tr("%1%").arg(qRound(100 * costs.back().awakeShare)));
    m_world->setText(megabytesOf(frame->world->bytes()));
    m_keyframes->setText(
        tr("%1 in %n keyframe(s)", nullptr, static_cast<int>(m_shown->keyframeCount))
            .arg(megabytesOf(m_shown->keyframeBytes)));
    showPasses(costs);
}

void PerformancePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        applyStyle(*m_plot, palette());
        m_plot->replot(QCustomPlot::rpQueuedRefresh);
    }
}

void PerformancePanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void PerformancePanel::showPasses(const std::vector<TickCost> &costs)
{
    QStringList names = m_document->design().kind->reporter.readingLabels().passes;
    QList<double> means(names.size() + 1);
    for (const TickCost &cost : costs) {
        const double share = 1 / static_cast<double>(costs.size());
        means.last() += cost.whole.count() * share;
        for (qsizetype pass = 0; pass < names.size(); ++pass) {
            means[pass] += cost.passes[pass].count() * share;
            means.last() -= cost.passes[pass].count() * share;
        }
    }
    names.append(tr("Other"));

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    QList<double> keys;
    for (qsizetype pass = 0; pass < names.size(); ++pass) {
        keys.append(static_cast<double>(pass));
        ticker->addTick(keys.last(), names[pass] + '\n' + locale().toString(means[pass], 'f', 2));
    }
    m_bars->setData(keys, means, true);
    m_plot->xAxis->setTicker(ticker);
    m_plot->xAxis->setRange(-0.6, keys.last() + 0.6);
    m_plot->yAxis->setRange(0, std::max(std::ranges::max(means) * 1.1, 0.01));
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

} // namespace silt
