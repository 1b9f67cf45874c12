#include "editor/study/goal_form.h"

#include "editor/study/material_choices.h"

namespace silt {
namespace {

using Subject = Goal::Subject;
using When = Goal::When;

// In the choice of subject, two fixed rows come before the probes.
constexpr int restRow = 0;
constexpr int materialRow = 1;
constexpr int firstProbeRow = 2;

} // namespace

GoalForm::GoalForm()
    : m_subjects(new QStringListModel(this))
    , m_materials(new MaterialChoices(this))
{
    addText({"goal.name", tr("Name"), tr("Without one, it goes by what it asks.")},
            [this] { return &m_goal.name; });
    addSubject();

    const Ref<Goal> measured = [this] {
        return m_goal.subject != Subject::Rest ? &m_goal : nullptr;
    };
    const Range values{-1e12, 1e12, 1, {}, 6};
    addNumber({"goal.least", tr("At least")},
              addOptional({"goal.hasLeast", tr("Lower limit")}, memberOf(measured, &Goal::atLeast)),
              values);
    addNumber({"goal.most", tr("At most")},
              addOptional({"goal.hasMost", tr("Upper limit")}, memberOf(measured, &Goal::atMost)),
              values);
    addChoice({"goal.when", tr("When")}, memberOf(measured, &Goal::when),
              {tr("By a tick"), tr("At a tick"), tr("At all times")});

    const Range ticks{0, static_cast<double>(lastTick), ticksPerSecond, {}, 0};
    addNumber(
        {"goal.from", tr("From tick")},
        [this] { return m_goal.when != When::At ? &m_first : nullptr; }, ticks);
    addOptional<double>(
        {"goal.ends", tr("Only up to a tick")},
        [this] { return m_goal.when == When::Always ? &m_last : nullptr; }, usualDeadline);
    addNumber({"goal.tick", tr("Deadline")}, valueOf<double>([this] { return &m_last; }), ticks);
    connect(this, &Form::edited, this, &GoalForm::finishEdit);
}

void GoalForm::addSubject()
{
    addIndex(
        {"goal.subject", tr("About")}, m_subjects,
        [this] {
            if (m_goal.subject == Subject::Probe)
                return firstProbeRow + static_cast<int>(m_goal.probe);
            return m_goal.subject == Subject::Rest ? restRow : materialRow;
        },
        [this](int row) {
            m_goal.subject = row == restRow
                                 ? Subject::Rest
                                 : (row == materialRow ? Subject::Material : Subject::Probe);
            m_goal.probe = std::max(row - firstProbeRow, 0);
            m_goal.material =
                row == materialRow ? m_materials->idAt(0).value_or("") : std::string();
        });
    addIndex(
        {"goal.material", tr("Of")}, m_materials,
        [this] {
            return m_goal.subject == Subject::Material
                       ? std::optional(m_materials->rowOf(m_goal.material))
                       : std::nullopt;
        },
        [this](int row) { m_goal.material = m_materials->idAt(row).value_or(""); });
}

void GoalForm::setGoal(const Goal &goal, const Study &study, const Setup &setup)
{
    m_goal = m_before = goal;
    m_first = static_cast<double>(goal.first);
    m_last = goal.last;
    QStringList subjects{tr("Coming to rest"), tr("The amount in the whole world")};
    for (const Probe &probe : study.probes)
        subjects.append(QString::fromStdString(probe.name));
    setTexts(*m_subjects, subjects);
    m_materials->follow(setup);
    refresh();
}

void GoalForm::finishEdit(const QString &rowId)
{
    Goal goal = m_goal;
    if (!goal.atLeast && !goal.atMost && m_before.atLeast)
        goal.atMost = m_before.atLeast;
    else if (!goal.atLeast && !goal.atMost)
        goal.atLeast = m_before.atMost.value_or(1);
    if (rowId == "goal.hasMost" && goal.atLeast && goal.atMost)
        goal.atMost = std::max(2 * *goal.atLeast, *goal.atLeast + 1);
    if (goal.atLeast && goal.atMost && goal.atLeast > goal.atMost) {
        // A limit that was just typed is kept, while one that was just switched on is adjusted.
        const bool keepsLeast = rowId == "goal.least";
        goal.atLeast = goal.atMost = keepsLeast ? goal.atLeast : goal.atMost;
    }
    if (goal.subject == Subject::Rest)
        goal = {.name = goal.name};

    goal.first = goal.when == When::At ? 0 : std::llround(m_first);
    goal.last.reset();
    if (m_last || goal.when != When::Always)
        goal.last = std::max<Tick>(std::llround(m_last.value_or(usualDeadline)),
                                   goal.subject == Subject::Rest ? Goal::restTicks : goal.first);
    Q_EMIT goalEdited(goal, rowId);
}

} // namespace silt
