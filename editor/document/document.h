#pragma once

#include "core/base/region.h"
#include "core/io/progress.h"
#include "editor/document/document_file.h"
#include "editor/document/playback.h"
#include "editor/document/run_control.h"
#include "editor/document/viewpoint.h"

#include <QUndoStack>

namespace silt {

/// Pairs a design with the layer that tools work on. Undo switches between drafts.
struct Draft
{
    Design design;
    int currentLayer = 0;
    /// If the current layer is in this group, the commands for layers work on the whole group.
    std::optional<GroupId> currentGroup;

    const Layer &layer() const { return design.layers[currentLayer]; }
    Layer &layer() { return design.layers[currentLayer]; }
    /// Makes an edit that may add or remove layers, and keeps the same one current.
    void rearrange(const std::function<void(Design &)> &edit);
};

/// A scene whose run the worker may not have handed over yet.
struct PendingScene
{
    Design design;
    std::optional<std::shared_future<Run>> run;

    /// Blocks until the run arrives, so call it from a job and not on the window's thread.
    Scene wait(const Progress &progress) const;
};

class BudgetedCommand;

/// An open scene. Its design and its take change only through commands on its history.
class Document : public QObject
{
    Q_OBJECT

public:
    /// A saved run opens paused.
    Document(const Scene &scene, QString title);
    ~Document() override;

    const Draft &draft() const { return m_draft; }
    const Design &design() const { return m_draft.design; }
    QUndoStack &history() { return m_history; }
    RunControl &run() { return m_run; }
    const RunControl &run() const { return m_run; }
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    /// Returns the world to show: the run's latest frame, or else the design.
    SnapshotPointer world();
    /// Shows other layers in place of the design's, until it changes or this is given nothing.
    /// Neither the history nor a save knows of them.
    void showPreview(std::optional<std::vector<Layer>> layers);
    /// Returns the design, with the layers of the preview if there is one.
    const Design &shownDesign() const { return m_preview ? *m_preview : design(); }
    /// Returns what a save would hold if it were made now.
    PendingScene capture();

    DocumentFile &file() { return m_file; }
    const DocumentFile &file() const { return m_file; }
    bool isModified() const { return !m_history.isClean() || m_isUnsaved; }
    void markSavedAs(const QString &path);
    /// Marks the scene as modified although it has no history, as is needed after an import.
    void markUnsaved();
    /// Returns a number that, unlike the address, is never reused for another document.
    int serial() const { return m_serial; }
    /// The revision goes up whenever a save would hold something different.
    std::int64_t revision() const { return m_revision; }
    /// Counts every command, undo and redo. Unlike the history's index, it never repeats a value.
    std::int64_t historyChanges() const { return m_historyChanges; }

    /// An empty value means a view that fits the window.
    const std::optional<Viewpoint> &viewpoint() const { return m_viewpoint; }
    void setViewpoint(const std::optional<Viewpoint> &viewpoint) { m_viewpoint = viewpoint; }

    /// Pauses the run and disconnects all followers. Call it when another document comes to the
    /// front.
    void deactivate();
    void setHistoryBudget(std::size_t bytes) { m_historyBudget = bytes; }

    void setCurrentLayer(int index, std::optional<GroupId> group = {});
    /// Folding is saved with the scene, but is no edit, and undo leaves it alone.
    void setFolded(GroupId group, bool isFolded);
    SubstanceId currentSubstance() const { return m_currentSubstance; }
    /// Records a choice that the user has made, and emits `substanceChosen()`.
    void setCurrentSubstance(SubstanceId id);
    /// Does the same by id. A built-in substance that the scene lacks is only wanted until it is
    /// used, so that choosing it is no edit.
    void chooseSubstance(const QString &id);
    /// Unless this is empty, it is the user's choice, and `currentSubstance()` is an earlier one.
    const QString &wantedSubstance() const { return m_wantedSubstance; }
    void wantSubstance(const QString &id);
    /// Makes the wanted substance the current one, as an undo step. Announces the reason when it
    /// returns false.
    bool takeWantedSubstance();
    /// Keeps the user's earlier choice, which has another id in this scene.
    void carryOverSubstance(SubstanceId id);

    /// Tools keep within the selection, unless it is empty. The pointer is never null. The
    /// selection is not part of the scene or its history.
    const std::shared_ptr<const Region> &selection() const { return m_selection; }
    void select(const Region &region);
    // Both announce the reason when they return false.
    bool acceptsPaint();
    bool acceptsObjectChanges();

    /// Makes one undo step. It stops the run, unless the setup, the seed and the visible layers'
    /// contents are unchanged.
    void change(const QString &text, Draft draft);
    /// Works like `change()` for a draft whose copies of prefabs and rule layers are up to date, as
    /// a job can make them without stalling the window.
    void changeToFinished(const QString &text, Draft draft);
    /// Does the same where the types of objects change too. `former` has the design's prefabs with
    /// the new types, or a renamed field would hide an override in their copies.
    void changePrefabs(const QString &text, Draft draft, std::vector<PrefabPointer> former);
    /// Makes one undo step without stopping the run. If the layers now compose a different world,
    /// the run is replayed from that world, with its take, up to its present tick.
    void changeLayers(const QString &text, Draft draft);

    /// Makes one undo step, and keeps the run going if possible. Consecutive changes with the same
    /// `subject` merge, so that adjusting one value does not fill the history.
    void changeSetup(const QString &text, SetupPointer setup, const QString &subject = {});

    /// Makes one undo step of a change to the scenery or the backdrops. Neither it nor its undo
    /// touches a run. Steps merge as in `changeSetup()`.
    void changeLooks(const QString &text, Draft draft, const QString &subject = {});

    /// Makes one undo step that leaves any run alone. Null forgets the solution.
    void changeSolution(const QString &text, std::shared_ptr<const Take> solution);

    /// Makes one undo step and leaves the run alone unless that goes by the study. Steps merge as
    /// in `changeSetup()`.
    void changeStudy(const QString &text, const Study &study, const QString &subject = {});

    /// All changes that are made while the result lives become one undo step.
    [[nodiscard]] std::shared_ptr<const void> joinSteps();

Q_SIGNALS:
    void designChanged();
    void studyChanged();
    void currentLayerChanged();
    void foldsChanged();
    void currentSubstanceChanged();
    void substanceChosen();
    void selectionChanged();
    /// Emitted when `world()` would return a different snapshot.
    void worldChanged();
    /// Emitted when the title or the modified mark changes.
    void statusChanged();
    void stoppedRunChanged();
    /// Emitted when the scene may have joined or left a project, or what that shares has changed.
    void projectChanged();
    /// Carries a message that needs no answer from the user, such as why an edit was not made.
    void announced(const QString &message);

private:
    friend class DraftCommand;
    friend class LiveSetupCommand;
    friend class RunControl;
    friend class Stroke;
    friend class StudyCommand;

    void followPlayback();
    void push(BudgetedCommand *command);

    void setDraft(const Draft &draft);
    void setStudy(StudyPointer study);
    /// Announces the reason when it returns false.
    bool updateCopies(Draft &draft, std::vector<PrefabPointer> former);
    void fitStudy(Draft &draft);
    void applyFolds();
    std::shared_ptr<const void> subjectOf(const QString &subject);

    Draft m_draft;
    std::optional<Design> m_preview;
    DocumentFile m_file;
    bool m_isUnsaved = false;
    int m_serial;
    std::int64_t m_revision = 0;
    std::int64_t m_historyChanges = 0;
    std::size_t m_historyBudget = std::size_t{256} << 20;
    std::optional<Viewpoint> m_viewpoint;
    std::map<GroupId, bool> m_folds;
    SubstanceId m_currentSubstance{};
    std::shared_ptr<const Region> m_selection = std::make_shared<Region>();
    std::shared_ptr<const QString> m_subject; ///< of the last change that may merge
    QString m_wantedSubstance;
    std::weak_ptr<const void> m_joinedStep;
    std::unique_ptr<Composer> m_composer;
    SnapshotPointer m_composed; ///< null when out of date
    QStringList m_warnings;     ///< of the latest frame
    Playback m_playback;
    RunControl m_run{*this};
    QUndoStack m_history;
};

} // namespace silt
