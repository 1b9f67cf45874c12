#include "editor/document/commands.h"

namespace silt {

DraftCommand::DraftCommand(Document &document, const QString &text, Draft after,
                           std::shared_ptr<const void> stroke)
    : QUndoCommand(text)
    , m_document(document)
    , m_before(document.draft())
    , m_after(std::move(after))
    , m_stoppedRun(document.playback().run())
    , m_stroke(std::move(stroke))
{
}

void DraftCommand::undo()
{
    m_document.playback().switchTo(nullptr);
    m_document.setDraft(m_before);
    m_document.playback().switchTo(m_stoppedRun);
}

void DraftCommand::redo()
{
    m_document.playback().switchTo(nullptr);
    m_document.setDraft(m_after);
}

bool DraftCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = dynamic_cast<const DraftCommand &>(*other);
    if (next.m_stroke != m_stroke)
        return false;
    m_after = next.m_after;
    return true;
}

LiveStrokeCommand::LiveStrokeCommand(Playback &playback, const QString &text)
    : QUndoCommand(text)
    , m_playback(playback)
    , m_run(playback.run())
{
}

void LiveStrokeCommand::undo()
{
    --m_run->strokes;
    m_playback.switchTo(m_run);
    m_playback.runner().undoStroke();
}

void LiveStrokeCommand::redo()
{
    ++m_run->strokes;
    if (std::exchange(m_isNew, false)) {
        m_playback.runner().beginStroke();
        return;
    }
    m_playback.switchTo(m_run);
    m_playback.runner().redoStroke();
}

LiveSetupCommand::LiveSetupCommand(Document &document, const QString &text, Draft after,
                                   EditPointer adoption, std::shared_ptr<const void> subject)
    : QUndoCommand(text)
    , m_document(document)
    , m_before(document.draft())
    , m_after(std::move(after))
    , m_run(document.playback().run())
    , m_adoption(std::move(adoption))
    , m_subject(std::move(subject))
{
}

void LiveSetupCommand::undo()
{
    m_run->setupChanges -= m_strokes;
    m_document.playback().switchTo(m_run);
    for (int stroke = 0; stroke < m_strokes; ++stroke)
        m_document.playback().runner().undoStroke();
    m_document.setDraft(m_before);
}

void LiveSetupCommand::redo()
{
    m_run->setupChanges += m_strokes;
    Runner &runner = m_document.playback().runner();
    if (const EditPointer adoption = std::exchange(m_adoption, nullptr)) {
        runner.beginStroke();
        runner.apply(adoption);
    } else {
        m_document.playback().switchTo(m_run);
        for (int stroke = 0; stroke < m_strokes; ++stroke)
            runner.redoStroke();
    }
    m_document.setDraft(m_after);
}

bool LiveSetupCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = dynamic_cast<const LiveSetupCommand &>(*other);
    if (next.m_subject != m_subject || next.m_run != m_run)
        return false;
    m_after = next.m_after;
    m_strokes += next.m_strokes;
    return true;
}

} // namespace silt
