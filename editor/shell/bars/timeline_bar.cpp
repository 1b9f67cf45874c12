#include "editor/shell/bars/timeline_bar.h"

#include "core/run/study_text.h"
#include "editor/panels/scrubber.h"
#include "editor/shell/files/record_flow.h"
#include "editor/shell/preferences/settings.h"
#include "editor/study/verdict_looks.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form_dialog.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace silt {
namespace {

using Outcome = Verdict::Outcome;

void applyRewindMemory(const Workspace &workspace)
{
    for (const std::unique_ptr<Document> &document : workspace.documents())
        document->playback().runner().setKeyframeBudget(
            static_cast<std::size_t>(settings::rewindMegabytes()) << 20);
}

void askForRewindMemory(QWidget *window, const Workspace &workspace)
{
    int megabytes = settings::rewindMegabytes();
    FormDialog dialog(window, Tr::tr("Rewind Memory"));
    dialog.form().addWhole({"megabytes", Tr::tr("For each open scene")}, [&] { return &megabytes; },
                           {1, settings::maxRewindMegabytes, 128, Tr::tr("MB")});
    if (dialog.ask(
            [] { return Tr::tr("With less, going far back takes longer. No tick is lost."); })) {
        settings::setRewindMegabytes(megabytes);
        applyRewindMemory(workspace);
    }
}

} // namespace

TimelineBar::TimelineBar(Workspace &workspace, QMenu &menu, QWidget *parent)
    : QToolBar(tr("Timeline"), parent)
    , m_workspace(workspace)
    , m_scrubber(new Scrubber)
    , m_tick(new QSpinBox)
    , m_goals(createAction(this, {"goalSummary"}, [this] { Q_EMIT goalsWanted(); }))
{
    setObjectName("timelineBar");
    setIconSize({16, 16});
    menu.addSeparator();
    addSteps(menu);

    addWidget(m_scrubber);
    connect(m_scrubber, &Scrubber::tickChosen, this,
            [this](Tick tick) { m_workspace.document().run().seek(tick); });
    m_tick->setObjectName("goToTick");
    m_tick->setAccessibleName(tr("Tick"));
    m_tick->setToolTip(tr("Type a tick to go to, earlier or later."));
    m_tick->setRange(0, 99'999'999);
    m_tick->setAlignment(Qt::AlignRight);
    m_tick->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_tick->setKeyboardTracking(false);
    m_tick->setFocusPolicy(Qt::StrongFocus);
    leaveKeysToShortcuts(*m_tick, [](const QString &key) { return !key.front().isDigit(); });
    addWidget(m_tick);
    connect(m_tick, &QSpinBox::valueChanged, this, [this](int tick) {
        Document &document = m_workspace.document();
        const std::optional<Frame> &frame = document.playback().frame();
        if (tick > (frame ? frame->extent.last : 0) + 60 * ticksPerSecond)
            Q_EMIT document.announced(
                tr("Playing on to tick %1. Go to End stops where it has got to.").arg(tick));
        document.run().seek(tick);
    });
    connect(m_tick, &QSpinBox::editingFinished, m_tick, &QWidget::clearFocus);

    addLoop(menu);
    QAction *record = createAction(this,
                                   {"run.record",
                                    tr("&Record…"),
                                    Icon::Record,
                                    {},
                                    tr("As a GIF, a video or numbered pictures.")},
                                   [this] { askToRecord(window(), m_workspace.document()); });
    addAction(record);
    menu.addSeparator();
    menu.addAction(record);
    menu.addAction(createAction(this, {"run.memory", tr("Rewind &Memory…")},
                                [this] { askForRewindMemory(window(), m_workspace); }));
    addAction(m_goals);
    qobject_cast<QToolButton *>(widgetForAction(m_goals))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    workspace.follow(this, [this](Document &document) {
        applyRewindMemory(m_workspace);
        connect(&document.playback(), &Playback::loopChanged, this, &TimelineBar::refresh);
        connect(&document.playback(), &Playback::runChanged, this, &TimelineBar::refresh);
        refresh();
    });
}

void TimelineBar::addSteps(QMenu &menu)
{
    const auto add = [&](const ActionSpec &spec, Tick ticks) {
        m_needRun.append(createAction(
            this, spec, [this, ticks] { m_workspace.document().run().seekBy(ticks); }));
    };
    add({"run.start", tr("Go to St&art"), Icon::ToStart, {Qt::Key_Home}}, -lastTick);
    add({"run.back", tr("Step Bac&k"), Icon::StepBack, {Qt::Key_Comma}, tr("Go back by one tick.")},
        -1);
    add({"run.end",
         tr("Go to &End"),
         Icon::ToEnd,
         {Qt::Key_End},
         tr("The latest tick that has been played.")},
        lastTick);
    addActions(m_needRun);
    menu.addActions(m_needRun);
}

void TimelineBar::addLoop(QMenu &menu)
{
    const auto change = [this](const std::function<void(TickRange &, Tick)> &edit) {
        Playback &playback = m_workspace.document().playback();
        const std::optional<Frame> &frame = playback.frame();
        TickRange loop = playback.loop().value_or(frame ? frame->extent : TickRange());
        edit(loop, frame ? frame->tick() : 0);
        if (loop.last <= loop.first)
            loop.last = loop.first + Tick{2} * ticksPerSecond;
        playback.setLoop(loop);
    };
    m_loop = createAction(this,
                          {"run.loop",
                           tr("L&oop"),
                           Icon::Loop,
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                           tr("Play a range over and over. Drag its ends on the timeline.")},
                          [this, change] {
                              if (m_workspace.document().playback().loop())
                                  m_workspace.document().playback().setLoop({});
                              else
                                  change([](TickRange &, Tick) {});
                          });
    m_loop->setCheckable(true);
    addAction(m_loop);
    menu.addAction(m_loop);
    menu.addAction(
        createAction(this, {"run.loopFrom", tr("Loop from &Here"), {}, {Qt::Key_BraceLeft}},
                     [change] { change([](TickRange &loop, Tick now) { loop.first = now; }); }));
    menu.addAction(createAction(
        this, {"run.loopTo", tr("Loop &up to Here"), {}, {Qt::Key_BraceRight}}, [change] {
            change(
                [](TickRange &loop, Tick now) { loop = {loop.first < now ? loop.first : 0, now}; });
        }));
    connect(m_scrubber, &Scrubber::loopChosen, this,
            [this](TickRange loop) { m_workspace.document().playback().setLoop(loop); });
}

void TimelineBar::refresh()
{
    const Document &document = m_workspace.document();
    const Playback &playback = document.playback();
    Scrubber::Picture picture{.loop = playback.loop()};
    if (const std::optional<Frame> &frame = playback.frame()) {
        picture.extent = frame->extent;
        picture.tick = frame->tick();
        picture.edits = frame->summary->edits;
    }
    const Study &study = *document.design().study;
    for (std::size_t index = 0; const Verdict &verdict : document.run().verdicts()) {
        if (const Goal &goal = study.goals[index++]; verdict.outcome != Outcome::Open)
            picture.flags.push_back(
                {verdict.tick, colourOf(verdict.outcome),
                 titleOf(goal, study) + ": "
                     + describe(verdict, goal, document.design().setup->space())});
    }
    m_scrubber->setPicture(picture);

    if (const QSignalBlocker quiet(m_tick); !m_tick->hasFocus() && m_tick->value() != picture.tick)
        m_tick->setValue(static_cast<int>(std::min<Tick>(picture.tick, m_tick->maximum())));
    m_loop->setChecked(playback.loop().has_value());
    for (QAction *action : std::as_const(m_needRun))
        action->setEnabled(playback.run() != nullptr);
    refreshGoals();
}

void TimelineBar::refreshGoals()
{
    const std::vector<Goal> &goals = m_workspace.document().design().study->goals;
    const std::vector<Verdict> verdicts = m_workspace.document().run().verdicts();
    const auto met =
        static_cast<int>(std::ranges::count(verdicts, Outcome::Met, &Verdict::outcome));
    const auto failed =
        static_cast<int>(std::ranges::count(verdicts, Outcome::Failed, &Verdict::outcome));
    // Goals that must hold for ever are never met, and must not keep a puzzle from being solved.
    const auto timed = static_cast<int>(
        std::ranges::count_if(goals, [](const Goal &goal) { return goal.last.has_value(); }));
    const bool isSolved = failed == 0 && met == timed && m_workspace.document().playback().frame();

    QString text = tr("Goals met: %1 of %2").arg(met).arg(timed);
    if (failed > 0)
        text = tr("%n goal(s) failed", nullptr, failed);
    else if (isSolved)
        text = timed == std::ssize(goals) ? tr("All goals met") : tr("All goals met so far");
    else if (timed == 0)
        text = tr("Goals");
    m_goals->setVisible(!goals.empty());
    if (m_goals->text() == text)
        return;
    m_goals->setText(text);
    m_goals->setToolTip(failed > 0 ? tr("Go to the first failure.") : tr("Show the goals."));
    m_goals->setIcon(
        iconOf(failed > 0 ? Outcome::Failed : (isSolved ? Outcome::Met : Outcome::Open)));
}

} // namespace silt
