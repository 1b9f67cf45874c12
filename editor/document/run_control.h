#pragma once

#include "editor/document/playback.h"

namespace silt {

class BudgetedCommand;
class Document;

/// Starts, pauses, seeks and stops the run of a document, and keeps a stopped run whose strokes the
/// user may still want.
class RunControl
{
    Q_DECLARE_TR_FUNCTIONS(silt::RunControl)

public:
    explicit RunControl(Document &document)
        : m_document(document)
    {
    }

    void play();
    void pause();
    void step();
    void stop();
    /// Goes to a tick and pauses there.
    void seek(Tick tick);
    /// Moves by that many ticks, within what has been played, and pauses.
    void seekBy(Tick ticks);

    /// Replaces the run, in one undo step, with one that plays a take. It pauses at `end`.
    void open(const QString &text, Take take, Tick end);

    /// Returns a verdict for each goal. Without a run, they are all open.
    std::vector<Verdict> verdicts() const;

    /// Notes that a setup change has altered the live world as a stroke would, so that the run is
    /// worth baking.
    void noteRunIsMarked();
    /// Pushes a command that stops the run, and keeps the stopped run if it had strokes or marks.
    void pushStopping(BudgetedCommand *command);
    /// Returns the run that the last command stopped, if it had strokes or marks that the design
    /// lacks.
    const std::optional<std::shared_future<Run>> &stoppedRun() const { return m_stoppedRun; }
    bool stoppedRunHasStrokes() const { return m_stoppedRunHasStrokes; }
    void dropStoppedRun();

private:
    void startRun();
    void explainIfBeforeStart(Tick tick);

    Document &m_document;
    std::optional<std::shared_future<Run>> m_stoppedRun;
    bool m_stoppedRunHasStrokes = false;
};

} // namespace silt
