#include "editor/study/study_panel.h"

#include "core/io/naming.h"
#include "core/run/study_text.h"
#include "editor/study/goal_form.h"
#include "editor/study/probe_form.h"
#include "editor/study/probe_marks.h"
#include "editor/study/study_list.h"
#include "editor/study/zone_tool.h"
#include "editor/view/canvas.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/empty_note.h"
#include "editor/widgets/swatch.h"

#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace silt {
namespace {

/// The objects that name a probe or a goal follow a new name, in the same undo step.
void editStudyItem(Document &document, const QString &text, const Study &study,
                   const QString &subject)
{
    Draft draft = document.draft();
    if (SetupPointer setup = draft.design.setup->afterRenaming(*draft.design.study, study)) {
        draft.design.setup = std::move(setup);
        draft.design.study = std::make_shared<Study>(study);
        document.change(text, std::move(draft));
    } else {
        document.changeStudy(text, study, subject);
    }
}

} // namespace

StudyPanel::StudyPanel(Canvas &canvas, QMenu &menu, QWidget *parent)
    : QWidget(parent)
    , m_canvas(canvas)
    , m_list(new StudyList)
    , m_remark(new QLabel)
    , m_probeForm(new ProbeForm)
    , m_goalForm(new GoalForm)
{
    m_remark->setObjectName("studyRemark");
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    m_remark->setMargin(6);
    m_remark->setMinimumWidth(1);
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    showWhileEmpty(*m_list, tr("A probe measures a region or a line, and is a curve in the plots. "
                               "A goal says what a run should bring about."));

    auto *details = new QWidget;
    auto *column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *part : std::initializer_list<QWidget *>{m_remark, m_probeForm, m_goalForm})
        column->addWidget(part);
    column->addStretch();

    auto *halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_list);
    m_details = scrolling(details);
    halves->addWidget(m_details);
    halves->setSizes({300, 700});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createCommands(menu));
    layout->addWidget(halves);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &StudyPanel::showChosen);
    connect(m_list, &QTreeWidget::itemActivated, this, &StudyPanel::goToVerdict);
    connect(m_probeForm, &ProbeForm::probeEdited, this,
            [this](const Probe &probe, const QString &row) {
                if (const std::optional<std::size_t> index = m_list->chosenProbe())
                    setProbe(*index, probe, tr("Change Probe"), row + QString::number(*index));
            });
    connect(m_goalForm, &GoalForm::goalEdited, this, [this](const Goal &goal, const QString &row) {
        if (const std::optional<std::size_t> index = m_list->chosenGoal()) {
            Study changed = study();
            changed.goals[*index] = goal;
            editStudyItem(*m_document, tr("Change Goal"), changed, row + QString::number(*index));
            showChosen();
        }
    });
    canvas.setAnnotation(
        [this](const Snapshot &world, QPainter &painter) { annotate(world, painter); });
}

QWidget *StudyPanel::createCommands(QMenu &menu)
{
    QMenu *probes = menu.addMenu(iconOf(Icon::Probe), tr("Add &Probe"));
    probes->menuAction()->setIconText(tr("Probe"));
    probes->setToolTipsVisible(true);
    const auto addQuantity = [&](const char *id, Quantity quantity, const QString &hint) {
        probes->addAction(createAction(this, {id, nameOf(quantity), {}, {}, hint},
                                       [this, quantity] { addProbe(quantity); }));
        return probes->actions().last();
    };
    addQuantity("probe.amount", Quantity::Amount, tr("How much there is in a region."));
    m_addTemperature =
        addQuantity("probe.temperature", Quantity::Temperature, tr("The mean of a region."));
    addQuantity("probe.level", Quantity::Level, tr("How high a surface stands in a region."));
    addQuantity("probe.flow", Quantity::Flow, tr("What crosses a line in a second."));
    addQuantity("probe.passed", Quantity::Passed, tr("What has crossed a line in all."));
    m_addForce = addQuantity("probe.force", Quantity::Force,
                             tr("What the ground puts on the objects in a region."));

    const auto add = [&](const ActionSpec &spec, const std::function<void()> &trigger) {
        menu.addAction(createAction(this, spec, trigger));
        return menu.actions().last();
    };
    QAction *goal = add({"goal.add",
                         tr("Add &Goal"),
                         Icon::Goal,
                         {},
                         tr("About the chosen probe, if there is one.")},
                        [this] { addGoal(); });
    goal->setIconText(tr("Goal"));
    m_place = add({"probe.place", tr("Place Probe &Again"), Icon::Move}, [this] {
        if (const std::optional<std::size_t> index = m_list->chosenProbe())
            place(study().probes[*index], *index);
    });
    m_goTo = add({"goal.goTo", tr("Go to Where It Was &Decided"), Icon::GoTo},
                 [this] { goToVerdict(); });
    add({"goal.show", tr("Go to First &Failure")}, [this] { showGoals(); });
    m_remove = add({"study.remove", tr("&Remove Probe or Goal"), Icon::Remove},
                   [this] { removeChosen(); });
    triggerOnDeleteKey(*m_list, *m_remove);
    m_showProbes =
        add({"study.show", tr("&Show Probes"), Icon::Visible}, [this] { m_canvas.redraw(); });
    m_showProbes->setCheckable(true);
    m_showProbes->setChecked(true);

    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions({probes->menuAction(), goal, m_place, m_goTo, m_remove, m_showProbes});
    for (QAction *action : {probes->menuAction(), goal}) {
        auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
    }
    return bar;
}

void StudyPanel::setDocument(Document &document)
{
    m_document = &document;
    const auto offer = [](QAction *action, bool isOffered) {
        action->setVisible(isOffered);
        action->setEnabled(isOffered);
    };
    offer(m_addTemperature, document.design().setup->space().hasHeat);
    offer(m_addForce, document.design().setup->space().hasForce);
    connect(&document, &Document::studyChanged, this, &StudyPanel::followStudy);
    connect(&document, &Document::designChanged, this, &StudyPanel::showChosen);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    followStudy();
}

void StudyPanel::refresh()
{
    if (!isVisible() || study().isEmpty())
        return;
    const std::optional<Frame> &frame = m_document->playback().frame();
    const std::shared_ptr<const void> source =
        frame ? std::shared_ptr<const void>(frame->summary) : m_document->world();
    if (std::exchange(m_shown, source) == source)
        return;
    m_list->showResults(*m_document);

    QStringList remarks;
    const std::optional<std::size_t> goal = m_list->chosenGoal();
    if (goal)
        remarks.append(termsOf(study().goals[*goal], study()) + '.');
    if (goal && frame)
        remarks.append(tr("This run: %1.")
                           .arg(describe(m_document->run().verdicts()[*goal], study().goals[*goal],
                                         m_document->design().setup->space())));
    if (frame && frame->summary->measuredTo)
        remarks.append(tr("Measuring the past: tick %1 of %2")
                           .arg(*frame->summary->measuredTo)
                           .arg(frame->extent.last));
    m_remark->setText(remarks.join('\n'));
    m_remark->setVisible(!remarks.isEmpty());
    m_details->setVisible(!remarks.isEmpty() || m_list->chosenProbe());
}

void StudyPanel::showGoals()
{
    Q_EMIT wanted();
    const std::vector<Verdict> verdicts = m_document->run().verdicts();
    const auto first = std::ranges::min_element(verdicts, {}, [](const Verdict &verdict) {
        return verdict.outcome == Verdict::Outcome::Failed ? verdict.tick : lastTick;
    });
    if (first == verdicts.end())
        return;
    m_list->chooseGoal(first - verdicts.begin());
    if (first->outcome == Verdict::Outcome::Failed)
        goToVerdict();
}

void StudyPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void StudyPanel::followStudy()
{
    m_list->showStudy(*m_document);
    showChosen();
}

void StudyPanel::showChosen()
{
    const std::optional<std::size_t> probe = m_list->chosenProbe();
    const std::optional<std::size_t> goal = m_list->chosenGoal();
    if (probe)
        m_probeForm->setProbe(study().probes[*probe], *m_document->design().setup);
    if (goal)
        m_goalForm->setGoal(study().goals[*goal], study(), *m_document->design().setup);
    m_probeForm->setVisible(probe.has_value());
    m_goalForm->setVisible(goal.has_value());
    m_details->setVisible(probe || goal);
    m_place->setEnabled(probe.has_value());
    m_goTo->setEnabled(goal.has_value());
    m_remove->setEnabled(probe || goal);
    m_shown.reset();
    refresh();
    m_canvas.redraw();
}

void StudyPanel::addProbe(Quantity quantity)
{
    if (study().probes.size() == Study::maxProbes) {
        Q_EMIT m_document->announced(tr("A scene has at most %1 probes.").arg(Study::maxProbes));
        return;
    }
    place({nameOf(quantity).toStdString(), quantity}, study().probes.size());
}

void StudyPanel::place(const Probe &probe, std::size_t index)
{
    const QString text = index < study().probes.size() ? tr("Move Probe") : tr("Add Probe");
    m_showProbes->setChecked(true);
    m_canvas.lendTool(createZoneTool(*m_document, m_canvas.camera(), probe, probeColourOf(index),
                                     [=, this](const Probe &placed) {
                                         setProbe(index, placed, text);
                                         m_list->chooseProbe(index);
                                         Q_EMIT m_document->announced(tr("The probe is in place."));
                                         Q_EMIT wanted();
                                     }));
    Q_EMIT m_document->announced(probe.isLine()
                                     ? tr("Drag along the line on the canvas. Esc calls it off.")
                                     : tr("Drag out the region on the canvas. Esc calls it off."));
}

void StudyPanel::setProbe(std::size_t index, Probe probe, const QString &text,
                          const QString &subject)
{
    Study changed = study();
    index = std::min(index, changed.probes.size());
    changed.probes.resize(std::max(changed.probes.size(), index + 1));
    changed.probes[index].name.clear();
    probe.name =
        unusedName(QString::fromStdString(probe.name), isAmong(changed.probes, &Probe::name))
            .toStdString();
    changed.probes[index] = std::move(probe);
    editStudyItem(*m_document, text, changed, subject);
    showChosen();
}

void StudyPanel::addGoal()
{
    Study changed = study();
    if (changed.goals.size() == Study::maxGoals) {
        Q_EMIT m_document->announced(tr("A scene has at most %1 goals.").arg(Study::maxGoals));
        return;
    }
    Goal goal;
    if (const std::optional<std::size_t> probe = m_list->chosenProbe())
        goal = {
            .subject = Goal::Subject::Probe, .probe = *probe, .atLeast = 1, .when = Goal::When::By};
    goal.last = GoalForm::usualDeadline;
    changed.goals.push_back(goal);
    m_document->changeStudy(tr("Add Goal"), changed);
    m_list->chooseGoal(changed.goals.size() - 1);
    Q_EMIT wanted();
}

void StudyPanel::removeChosen()
{
    Study changed = study();
    if (const std::optional<std::size_t> goal = m_list->chosenGoal()) {
        changed.goals.erase(changed.goals.begin() + static_cast<std::ptrdiff_t>(*goal));
        m_document->changeStudy(tr("Remove Goal"), changed);
    } else if (const std::optional<std::size_t> probe = m_list->chosenProbe()) {
        changed.removeProbe(*probe);
        const bool takesGoals = changed.goals.size() < study().goals.size();
        m_document->changeStudy(takesGoals ? tr("Remove Probe and Its Goals") : tr("Remove Probe"),
                                changed);
        if (takesGoals)
            Q_EMIT m_document->announced(tr("The goals about that probe have gone with it."));
    }
}

void StudyPanel::goToVerdict()
{
    const std::optional<std::size_t> goal = m_list->chosenGoal();
    if (!goal)
        return;
    const Verdict verdict = m_document->run().verdicts()[*goal];
    if (verdict.outcome == Verdict::Outcome::Open) {
        Q_EMIT m_document->announced(tr("That goal has not been decided yet."));
        return;
    }
    m_document->run().seek(verdict.tick);
    const Projection projection(m_document->design().setup->space(), *m_document->world(),
                                m_canvas.camera());
    // The view does not move if it already shows the place.
    if (verdict.place
        && !QRectF({}, m_canvas.camera().viewport())
                .contains(projection.pixelOf(*verdict.place).value_or(QPointF(-1, -1))))
        m_canvas.centreOn(projection.cellOf(*verdict.place));
}

void StudyPanel::annotate(const Snapshot &world, QPainter &painter) const
{
    if (study().isEmpty())
        return;
    const Projection projection(m_document->design().setup->space(), world, m_canvas.camera());
    // A dock behind another tab counts as visible, so its region has to tell.
    const bool showsProbes =
        m_showProbes->isChecked()
        && (m_document->playback().transport() != Transport::Playing || !visibleRegion().isEmpty());
    for (std::size_t index = 0; index < study().probes.size() && showsProbes; ++index)
        drawProbe(painter, projection, study().probes[index].zone,
                  QString::fromStdString(study().probes[index].name), probeColourOf(index),
                  isVisible() && m_list->chosenProbe() == index);
    for (std::size_t index = 0; const Verdict &verdict : m_document->run().verdicts()) {
        // A failure stays marked for a second, so that it can be seen in a run that is playing.
        const Tick since = world.tick() - verdict.tick;
        if (verdict.outcome == Verdict::Outcome::Failed && verdict.place && since >= 0
            && since < ticksPerSecond)
            drawFailure(painter, projection, *verdict.place,
                        titleOf(study().goals[index], study()));
        ++index;
    }
}

} // namespace silt
