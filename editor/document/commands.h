#pragma once

#include "editor/document/document.h"
#include "editor/document/history_budget.h"

namespace silt {

/// Replaces the draft and the run. Drafts share whatever they have in common, so the command costs
/// only what differs.
class DraftCommand final : public BudgetedCommand
{
public:
    /// Commands with the same `stroke` merge into one step. A null `nextRun` stops the run. If
    /// `nextRun` is the present run, the command leaves any run alone, in undo and redo too.
    DraftCommand(Document &document, const QString &text, Draft after,
                 std::shared_ptr<const void> stroke = nullptr, RunPointer nextRun = nullptr);
    /// Makes a command that leaves every run alone, even one that starts later.
    static DraftCommand *ofLooks(Document &document, const QString &text, Draft after,
                                 std::shared_ptr<const void> subject);

    void revert() override;
    void redo() override;
    int id() const override { return m_stroke ? 1 : -1; }
    bool mergeWith(const QUndoCommand *other) override;
    std::size_t bytes() const override { return m_bytes; }
    void forget() override;

private:
    void switchTo(const Draft &draft, const RunPointer &run);

    Document &m_document;
    Draft m_before;
    Draft m_after;
    std::size_t m_bytes;
    bool m_leavesRunAlone;
    RunPointer m_runBefore;
    RunPointer m_runAfter;
    std::shared_ptr<const void> m_stroke;
};

/// Opens a stroke in the take of the current run. The run keeps the edits, as only the runner knows
/// the tick of each.
class LiveStrokeCommand final : public BudgetedCommand
{
public:
    LiveStrokeCommand(Playback &playback, const QString &text);

    void revert() override;
    void redo() override;
    std::size_t bytes() const override { return sizeof(*this); }
    void forget() override { m_run.reset(); }

private:
    Playback &m_playback;
    RunPointer m_run;
    bool m_isNew = true;
};

/// Changes the setup in the design, and in the take of the current run, which goes on.
class LiveSetupCommand final : public BudgetedCommand
{
public:
    /// Commands with the same `subject` merge into one step.
    LiveSetupCommand(Document &document, const QString &text, Draft after, EditPointer setupChange,
                     std::shared_ptr<const void> subject);

    void revert() override;
    void redo() override;
    int id() const override { return 2; }
    bool mergeWith(const QUndoCommand *other) override;
    std::size_t bytes() const override;
    void forget() override;

private:
    Document &m_document;
    Draft m_before;
    Draft m_after;
    RunPointer m_run;
    EditPointer m_setupChange; ///< null once it has been given to the run
    std::shared_ptr<const void> m_subject;
    int m_strokes = 1; ///< how many strokes this step makes in the take
};

/// Wraps a command, so that those of the same `step` undo as one, under the text of the last.
class JoinedCommand final : public BudgetedCommand
{
public:
    JoinedCommand(std::shared_ptr<BudgetedCommand> part, std::weak_ptr<const void> step);

    void revert() override;
    void redo() override;
    int id() const override { return 4; }
    bool mergeWith(const QUndoCommand *other) override;
    std::size_t bytes() const override;
    void forget() override { m_parts.clear(); }

private:
    std::vector<std::shared_ptr<BudgetedCommand>> m_parts;
    std::weak_ptr<const void> m_step;
};

/// Changes the probes and goals. A run goes on, and is measured again.
class StudyCommand final : public BudgetedCommand
{
public:
    /// Commands with the same `subject` merge into one step.
    StudyCommand(Document &document, const QString &text, StudyPointer after,
                 std::shared_ptr<const void> subject);

    void revert() override { m_document.setStudy(m_before); }
    void redo() override { m_document.setStudy(m_after); }
    int id() const override { return 3; }
    bool mergeWith(const QUndoCommand *other) override;
    std::size_t bytes() const override;
    void forget() override { m_before = m_after = nullptr; }

private:
    Document &m_document;
    StudyPointer m_before;
    StudyPointer m_after;
    std::shared_ptr<const void> m_subject;
};

} // namespace silt
