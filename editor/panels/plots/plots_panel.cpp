#include "editor/panels/plots/plots_panel.h"

#include "core/run/study_text.h"
#include "core/scene/kind.h"
#include "editor/panels/plots/chart.h"
#include "editor/panels/plots/figure_export.h"
#include "editor/panels/plots/live_plot.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/messages.h"
#include "editor/widgets/swatch.h"

#include <QApplication>
#include <QDir>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace silt {
namespace {

constexpr std::size_t timeSamples = 300;
/// More pinned runs than this could not be told apart.
constexpr int maxPins = 4;

// These are relative shares of the panel's width.
constexpr int plainShare = 4;
constexpr int amountShare = 9;
constexpr int axisShare = 1;

/// In 2D a level and an amount are both in cells, but they must not share an axis.
QString axisLabelOf(Quantity quantity, const Space &space)
{
    const QString unit = unitOf(quantity, space);
    return quantity == Quantity::Level ? PlotsPanel::tr("Level (%1)").arg(unit) : unit;
}

/// Returns a substance's colour, lightened if it would be lost against the plot.
QColor curveColourOf(const Substance &substance)
{
    const QColor colour = toQColor(substance.colours[(substance.colours.size() - 1) / 2]).toHsl();
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(),
                            std::max(colour.lightnessF(), 0.56F));
}

void addUnlessZero(std::vector<Series> &all, const QString &name, const QColor &colour,
                   const Samples &samples, std::size_t value)
{
    if (std::ranges::any_of(samples,
                            [&](const Sample &each) { return amountOf(each.values, value) != 0; }))
        all.push_back({name, colour, Series::pointsOf(samples, value)});
}

} // namespace

PlotsPanel::PlotsPanel(QWidget *parent)
    : QWidget(parent)
    , m_amountPlot(new LivePlot(PlotLegend::Place::Beside))
    , m_probePlot(new LivePlot(PlotLegend::Place::Above))
    , m_gaugePlot(new LivePlot(PlotLegend::Place::Above))
    , m_timePlot(new LivePlot(PlotLegend::Place::Above))
    , m_times(History::Keep::Latest, timeSamples)
{
    m_amountPlot->setObjectName("amountPlot");
    m_probePlot->setObjectName("probePlot");
    m_gaugePlot->setObjectName("gaugePlot");
    m_timePlot->setObjectName("timePlot");
    m_amountPlot->chart().setNote(tr("Play, to see how much there is\nof each material."));
    m_probePlot->setMeasure(tr("Probes"));
    m_timePlot->setMeasure(tr("Time (ms)"));
    const double budget = 1000.0 / ticksPerSecond;
    m_timePlot->chart().markLimit(budget,
                                  tr("%1 ms budget").arg(locale().toString(budget, 'f', 1)));
    connect(m_timePlot, &LivePlot::zoomed, m_timePlot, &LivePlot::zoomTo);
    for (LivePlot *plot : runPlots()) {
        for (LivePlot *follower : runPlots())
            connect(plot, &LivePlot::zoomed, follower, &LivePlot::zoomTo);
    }

    createActions();
    auto *buttons = new QToolBar;
    buttons->setOrientation(Qt::Vertical);
    buttons->setIconSize({16, 16});
    buttons->layout()->setContentsMargins({});
    buttons->addActions(actions());
    qobject_cast<QToolButton *>(buttons->widgetForAction(actions().last()))
        ->setPopupMode(QToolButton::InstantPopup);
    createKeyActions();
    setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(buttons);
    for (LivePlot *plot : allPlots()) {
        layout->addWidget(plot, plot == m_amountPlot ? amountShare : plainShare);
        connect(plot, &LivePlot::fitWanted, this, &PlotsPanel::fit);
        connect(plot, &LivePlot::focused, this, [this] {
            Q_EMIT m_document->announced(
                tr("+ and − zoom, ↑ and ↓ scale, ← and → pan, 0 fits. Tab goes to the legend, "
                   "where Space switches a curve and Enter shows it alone."));
        });
        connect(&plot->chart(), &Chart::tickClicked, this, [this](Tick tick) {
            const Samples &played = m_summary->amounts;
            if (!played.empty())
                m_document->run().seek(std::min(tick, played.back().tick));
        });
    }
}

void PlotsPanel::createActions()
{
    const auto add = [this](const ActionSpec &spec, const std::function<void()> &trigger) {
        QAction *action = createAction(this, spec, trigger);
        addAction(action);
        return action;
    };
    add({"plots.fit",
         tr("&Fit Plots"),
         Icon::Fit,
         {Qt::ALT | Qt::Key_0},
         tr("The wheel zooms the ticks, or with Ctrl the values. A drag pans, and a click goes to "
            "that tick.")},
        [this] { fit(); });
    QAction *logarithmic = add({"plots.log", tr("&Logarithmic Scale"), Icon::Curve}, [] {});
    logarithmic->setCheckable(true);
    for (LivePlot *plot : allPlots())
        connect(logarithmic, &QAction::toggled, plot, &LivePlot::setLogarithmic);
    add({"plots.pin",
         tr("&Pin This Run"),
         Icon::Pin,
         {},
         tr("Keep its curves, dotted, under those of the next.")},
        [this] { pin(); });
    m_unpin = add({"plots.unpin", tr("&Unpin All"), Icon::Close}, [this] { unpinAll(); });

    auto *exports = new QMenu(tr("&Export Plot"), this);
    exports->setIcon(iconOf(Icon::Export));
    addExport(*exports, tr("&Amounts…"), *m_amountPlot);
    addExport(*exports, tr("&Probes…"), *m_probePlot);
    addExport(*exports, tr("&Motion…"), *m_gaugePlot);
    addExport(*exports, tr("&Times…"), *m_timePlot);
    addAction(exports->menuAction());
}

void PlotsPanel::createKeyActions()
{
    const auto addZoom = [this](const ActionSpec &spec, double steps) {
        return createAction(this, spec, [this, steps] { m_amountPlot->chart().zoomTicks(steps); });
    };
    insertActions(
        actions().first(),
        {createAction(this, {"plots.focus", tr("Go to the Ne&xt Plot"), {}, {Qt::Key_F3}},
                      [this] { focusNextPlot(); }),
         addZoom({"plots.zoomIn",
                  tr("Zoom Plots &In"),
                  Icon::ZoomIn,
                  {Qt::ALT | Qt::Key_Plus, Qt::ALT | Qt::Key_Equal}},
                 2),
         addZoom({"plots.zoomOut", tr("Zoom Plots &Out"), Icon::ZoomOut, {Qt::ALT | Qt::Key_Minus}},
                 -2)});
}

void PlotsPanel::focusNextPlot()
{
    Q_EMIT wanted();
    std::vector<LivePlot *> plots;
    std::ranges::remove_copy_if(allPlots(), std::back_inserter(plots), &QWidget::isHidden);
    const auto current = std::ranges::find_if(plots, [](const LivePlot *plot) {
        return plot->isAncestorOf(QApplication::focusWidget());
    });
    const auto next =
        current == plots.end() ? 0 : (current - plots.begin() + 1) % std::ssize(plots);
    plots[next]->setFocus(Qt::TabFocusReason);
}

void PlotsPanel::fit()
{
    for (LivePlot *plot : allPlots())
        plot->zoomTo({});
}

void PlotsPanel::addExport(QMenu &menu, const QString &text, LivePlot &plot)
{
    QAction *action = createAction(this, {"export." + plot.objectName(), text}, [this, &plot] {
        plotSummary();
        const Figure figure = plot.figure();
        if (figure.series.empty()) {
            Q_EMIT m_document->announced(tr("That plot is empty. Play the scene first."));
            return;
        }
        const std::optional<QString> path = askToSave(
            window(), tr("Export Plot"),
            tr("PNG pictures (*.png);;PDF documents (*.pdf);;Tables (*.csv)"), tr("plot") + ".png");
        if (!path)
            return;
        try {
            const InputScope scope(&m_document->file().inputs());
            exportFigure(figure, *path);
            Q_EMIT m_document->announced(tr("Exported to %1").arg(QDir::toNativeSeparators(*path)));
        } catch (const Error &error) {
            showFailure(window(), tr("The plot could not be exported."), error.message());
        }
    });
    menu.addAction(action);
    connect(&menu, &QMenu::aboutToShow, action,
            [action, &plot] { action->setEnabled(!plot.isHidden()); });
}

void PlotsPanel::setDocument(Document &document)
{
    m_document = &document;
    m_meshingCost = {};
    // Pins stay from scene to scene, so that two of them can be compared.
    if (std::exchange(m_kind, document.design().kind) != document.design().kind)
        unpinAll();
    const ReadingLabels readingLabels = m_kind->reporter.readingLabels();
    m_amountPlot->setMeasure(readingLabels.amountLabel);
    m_gaugePlot->setMeasure(readingLabels.gaugeLabel.isEmpty() ? tr("Motion")
                                                               : readingLabels.gaugeLabel);
    m_gaugePlot->setVisible(!readingLabels.gaugeLabel.isEmpty());
    fit();
    for (LivePlot *plot : runPlots())
        plot->forgetSwitches();

    const auto showProbes = [this] {
        const Design &design = m_document->design();
        QSet<QString> axes;
        for (const Probe &probe : design.study->probes)
            axes.insert(axisLabelOf(probe.quantity, design.setup->space()));
        m_probePlot->setVisible(!axes.isEmpty());
        qobject_cast<QBoxLayout *>(layout())->setStretchFactor(
            m_probePlot, plainShare + axisShare * static_cast<int>(axes.size()));
    };
    connect(&document, &Document::studyChanged, this, showProbes);
    connect(&document.playback(), &Playback::frameChanged, this, &PlotsPanel::record);
    connect(&document.playback(), &Playback::runChanged, this, [this] {
        if (m_document->playback().run())
            restart();
    });
    showProbes();
    restart();
    record();
}

void PlotsPanel::refresh()
{
    if (!isVisible())
        return;
    if (m_hasChanges)
        plotSummary();
    // At the end of a run the playhead would be hidden by the edge, yet cost a repaint each frame.
    const std::optional<Frame> &frame = m_document->playback().frame();
    for (LivePlot *plot : runPlots())
        plot->chart().setPlayhead(frame && frame->tick() < frame->extent.last
                                      ? std::optional(frame->tick())
                                      : std::nullopt);
}

void PlotsPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void PlotsPanel::restart()
{
    m_summary = std::make_shared<RunSummary>();
    m_setup = m_document->design().setup;
    m_times.dropFrom(0);
    m_hasChanges = true;
}

void PlotsPanel::record()
{
    const std::optional<Frame> &frame = m_document->playback().frame();
    if (!frame)
        return;
    m_setup = m_document->design().setup;
    m_hasChanges = std::exchange(m_summary, frame->summary) != frame->summary || m_hasChanges;
    if (frame->tickTime) {
        m_times.dropFrom(frame->world->tick());
        m_times.add({frame->world->tick(),
                     {frame->tickTime->count(), m_frameCost.count(), m_meshingCost.count()}});
    }
}

void PlotsPanel::plotSummary()
{
    m_hasChanges = false;
    std::vector<Series> amounts;
    for (std::size_t index = 0; const Substance &substance : m_setup->substances()) {
        if (!substance.isVoid)
            addUnlessZero(amounts, substance.name, curveColourOf(substance), m_summary->amounts,
                          index);
        ++index;
    }
    m_amountPlot->plot(std::move(amounts));

    const Space space = m_setup->space();
    std::vector<Series> probes;
    for (const Probe &probe : m_summary->study->probes) {
        probes.push_back({.name = QString::fromStdString(probe.name),
                          .colour = probeColourOf(probes.size()),
                          .points = Series::pointsOf(m_summary->probes, probes.size()),
                          .unit = unitOf(probe.quantity, space),
                          .axis = axisLabelOf(probe.quantity, space)});
    }
    m_probePlot->plot(std::move(probes));

    std::vector<Series> gauge;
    addUnlessZero(gauge, m_kind->reporter.readingLabels().gaugeLabel, QColor(255, 159, 67),
                  m_summary->gauge, 0);
    m_gaugePlot->plot(std::move(gauge));

    std::vector<Series> times;
    addUnlessZero(times, tr("Tick"), QColor(94, 214, 160), m_times.samples(), 0);
    addUnlessZero(times, tr("Frame"), QColor(190, 150, 255), m_times.samples(), 1);
    addUnlessZero(times, tr("Meshing"), QColor(90, 200, 255), m_times.samples(), 2);
    for (Series &series : times)
        series.unit = tr("ms");
    m_timePlot->plot(std::move(times));
}

void PlotsPanel::pin()
{
    if (m_pins == maxPins || m_summary->amounts.empty()) {
        Q_EMIT m_document->announced(m_pins == maxPins
                                         ? tr("At most %1 runs can be pinned.").arg(maxPins)
                                         : tr("There is no run to pin. Play the scene first."));
        return;
    }
    plotSummary();
    ++m_pins;
    for (LivePlot *plot : runPlots())
        plot->pin(m_pins);
    m_unpin->setEnabled(true);
    Q_EMIT m_document->announced(tr("This run is now pin %1.").arg(m_pins));
}

void PlotsPanel::unpinAll()
{
    m_pins = 0;
    for (LivePlot *plot : runPlots())
        plot->unpinAll();
    m_unpin->setEnabled(false);
}

} // namespace silt
