#pragma once

#include "core/goals/study.h"
#include "core/scene/setup.h"
#include "editor/widgets/form.h"

namespace silt {

class MaterialChoices;

/// Edits a copy of a goal, and keeps it valid so that it can be saved.
class GoalForm : public Form
{
    Q_OBJECT

public:
    static constexpr int usualDeadline = 10 * ticksPerSecond;

    GoalForm();

    void setGoal(const Goal &goal, const Study &study, const Setup &setup);

Q_SIGNALS:
    void goalEdited(const silt::Goal &goal, const QString &rowId);

private:
    void addSubject();
    void finishEdit(const QString &rowId);

    Goal m_before;
    Goal m_goal;
    double m_first = 0;
    std::optional<double> m_last;
    QStringListModel *m_subjects;
    MaterialChoices *m_materials;
};

} // namespace silt
