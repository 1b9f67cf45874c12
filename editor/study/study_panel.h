#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace silt {

class Canvas;
class GoalForm;
class ProbeForm;
class StudyList;

/// Edits the probes and goals of a scene of any kind, and shows them here and on the canvas.
class StudyPanel : public QWidget
{
    Q_OBJECT

public:
    /// Adds the panel's commands to `menu`.
    StudyPanel(Canvas &canvas, QMenu &menu, QWidget *parent = nullptr);

    void setDocument(Document &document);
    void refresh();
    /// Raises the panel, and goes to the first failure if there is one.
    void showGoals();

Q_SIGNALS:
    /// Asks for the panel to be opened and raised.
    void wanted();

private:
    void showEvent(QShowEvent *event) override;
    QWidget *createCommands(QMenu &menu);
    const Study &study() const { return *m_document->design().study; }
    void followStudy();
    void showChosen();
    void addProbe(Quantity quantity);
    void place(const Probe &probe, std::size_t index);
    void setProbe(std::size_t index, Probe probe, const QString &text, const QString &subject = {});
    void addGoal();
    void removeChosen();
    void goToVerdict();
    void annotate(const Snapshot &world, QPainter &painter) const;

    Canvas &m_canvas;
    Document *m_document = nullptr;
    StudyList *m_list;
    QLabel *m_remark;
    QWidget *m_details = nullptr;
    ProbeForm *m_probeForm;
    GoalForm *m_goalForm;
    QAction *m_addTemperature = nullptr;
    QAction *m_addForce = nullptr;
    QAction *m_place = nullptr;
    QAction *m_goTo = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_showProbes = nullptr;
    std::shared_ptr<const void> m_shown; ///< the summary or the world that the results come from
};

} // namespace silt
