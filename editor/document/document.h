#pragma once

#include "core/base/region.h"
#include "core/scene/input_files.h"
#include "core/scene/progress.h"
#include "editor/document/playback.h"
#include "editor/document/viewpoint.h"

#include <QUndoStack>
#include <map>

namespace silt {

/// A design with the layer that tools work on: what undo switches between.
struct Draft
{
    Design design;
    int currentLayer = 0;

    const Layer &layer() const { return design.layers[currentLayer]; }
    Layer &layer() { return design.layers[currentLayer]; }
};

/// A scene whose run the worker may not have handed over yet.
struct PendingScene
{
    Design design;
    std::optional<std::shared_future<Run>> run;

    /// Blocks, so it is for a job rather than for the window's thread.
    Scene wait(const Progress &progress) const;
};

class WeightyCommand;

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
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    /// What there is to see: the run's latest frame, or else the design.
    SnapshotPointer world();
    /// What a save would hold if it were made now.
    PendingScene capture();

    /// Empty until it is saved.
    const QString &path() const { return m_path; }
    const QString &title() const { return m_title; }
    bool isModified() const { return !m_history.isClean() || m_isUnsaved; }
    void markSavedAs(const QString &path);
    /// For a scene that is worth a prompt although it has no history, such as an import.
    void markUnsaved();
    /// Of its file, as this last read, wrote or noticed it.
    const QString &fileStamp() const { return m_fileStamp; }
    bool isChangedOnDisk() const;
    /// Whether it is changed on disk. It is not afterwards, until the file changes again.
    bool noticeChangeOnDisk();

    /// All that has been read into it. Whatever reads or writes for it does so in an `InputScope`.
    InputFiles &inputs() { return m_inputs; }

    /// Whether Silt may touch a file that the scene names. Those that it was opened with are
    /// unasked.
    enum class FileUse { Follow, Export };
    enum class Trust {
        Given,
        Unasked,
        Refused,
        LeftBehind, ///< an export that belongs to the file that this scene was saved as a copy of
    };
    Trust trustIn(FileUse use, const FileLink &link) const;
    void setTrust(FileUse use, const FileLink &link, Trust trust)
    {
        m_trust[{use, link.files()}] = trust;
    }
    /// For a scene that the user has just put together.
    void trustAll() { m_trust.clear(); }

    /// Unlike its address, never that of another document.
    int serial() const { return m_serial; }
    /// Goes up whenever a save would hold something else.
    std::int64_t revision() const { return m_revision; }
    /// Goes up with every command, undo and redo. The history's index can come back to where it
    /// was.
    std::int64_t historyChanges() const { return m_historyChanges; }

    /// Nothing stands for a view that fits the window.
    const std::optional<Viewpoint> &viewpoint() const { return m_viewpoint; }
    void setViewpoint(const std::optional<Viewpoint> &viewpoint) { m_viewpoint = viewpoint; }

    /// For when another comes to the front: pauses it, and disconnects whatever follows it.
    void retire();
    void setHistoryBudget(std::size_t bytes) { m_historyBudget = bytes; }

    void setCurrentLayer(int index);
    SubstanceId currentSubstance() const { return m_currentSubstance; }
    /// For the user's own choice.
    void setCurrentSubstance(SubstanceId id);
    /// For the same choice as before, which has another id in this scene.
    void carryOverSubstance(SubstanceId id);

    /// Tools keep to it, unless it is empty. Never null. It is not part of the scene or its
    /// history.
    const std::shared_ptr<const Region> &selection() const { return m_selection; }
    void select(const Region &region);
    // Both announce why not, if it does not.
    bool acceptsPaint();
    bool acceptsObjectChanges();

    /// One undo step, which stops the run unless the world stays made of the same things.
    void change(const QString &text, Draft draft);
    /// One undo step, through which a run goes on. If the layers now make another world, the run
    /// is played again from that one, with its take, up to its tick.
    void changeLayers(const QString &text, Draft draft);

    /// One undo step, through which a run goes on if it can. Changes that follow each other with
    /// the same `subject` are one step, so that turning a dial does not fill the history.
    void changeSetup(const QString &text, SetupPointer setup, const QString &subject = {});

    /// One undo step, which leaves a run alone. It merges as a change of setup does.
    void changeStudy(const QString &text, const Study &study, const QString &subject = {});
    /// For a change to the setup that works on the live world like a stroke, and is worth baking.
    void noteRunIsMarked();

    void play();
    void pause();
    void step();
    void stop();
    // Both pause.
    void seek(Tick tick);
    /// Within what has been played.
    void seekBy(Tick ticks);

    /// One for each goal. Without a run, they are all open.
    std::vector<Verdict> verdicts() const;

    /// The run that the last command stopped, if it had strokes or marks that the design lacks.
    const std::optional<std::shared_future<Run>> &leftover() const { return m_leftover; }
    bool leftoverHasStrokes() const { return m_leftoverHasStrokes; }
    void dropLeftover();

Q_SIGNALS:
    void designChanged();
    void studyChanged();
    void currentLayerChanged();
    void currentSubstanceChanged();
    void substanceChosen();
    void selectionChanged();
    /// `world()` is another.
    void worldChanged();
    /// The title or the modified mark.
    void statusChanged();
    void leftoverChanged();
    /// Something for the user to know that needs no answer, such as why an edit was not made.
    void announced(const QString &message);

private:
    friend class DraftCommand;
    friend class LiveSetupCommand;
    friend class Stroke;
    friend class StudyCommand;

    void followPlayback();
    void push(WeightyCommand *command);

    void setDraft(const Draft &draft);
    void setStudy(StudyPointer study);
    void suitStudy(Draft &draft);
    std::shared_ptr<const void> subjectOf(const QString &subject);
    void startRun();
    void pushStopping(WeightyCommand *command);

    Draft m_draft;
    QString m_path;
    QString m_title;
    QString m_fileStamp;
    InputFiles m_inputs;
    std::map<std::pair<FileUse, QStringList>, Trust> m_trust;
    bool m_isUnsaved = false;
    int m_serial;
    std::int64_t m_revision = 0;
    std::int64_t m_historyChanges = 0;
    std::size_t m_historyBudget = std::size_t{256} << 20;
    std::optional<Viewpoint> m_viewpoint;
    SubstanceId m_currentSubstance{};
    std::shared_ptr<const Region> m_selection = std::make_shared<Region>();
    std::shared_ptr<const QString> m_subject; ///< of the last change to the setup or the study
    std::unique_ptr<Composer> m_composer;
    SnapshotPointer m_composed; ///< null when out of date
    std::optional<std::shared_future<Run>> m_leftover;
    bool m_leftoverHasStrokes = false;
    QStringList m_warnings; ///< of the latest frame
    Playback m_playback;
    QUndoStack m_history;
};

} // namespace silt
