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

} // namespace silt
