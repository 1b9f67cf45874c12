#include "editor/document/commands.h"

#include "editor/document/step_text.h"

namespace silt {
namespace {

/// Estimates the memory that is needed to undo a change from one design to another.
std::size_t bytesBetween(const Design &before, const Design &after)
{
    // In any kind of scene, a setup with its table of materials is roughly this large.
    constexpr std::size_t setupBytes = 128 << 10;
    std::size_t bytes = (before.layers.size() + after.layers.size()) * sizeof(Layer);
    if (before.setup != after.setup)
        bytes += setupBytes;
    for (std::size_t index = 0; index < before.layers.size(); ++index) {
        bytes += 2 * std::span(before.layers[index].groups).size_bytes();
        const ContentPointer &content = before.layers[index].content;
        if (std::ranges::find(after.layers, content, &Layer::content) == after.layers.end())
            bytes += content->bytesBeyond(
                *after.layers[std::min(index, after.layers.size() - 1)].content);
    }
    return bytes;
}

} // namespace

DraftCommand::DraftCommand(Document &document, const QString &text, Draft after,
                           std::shared_ptr<const void> stroke, RunPointer nextRun)
    : BudgetedCommand(stepTextWithLayer(text, document.draft(), after))
    , m_document(document)
    , m_before(document.draft())
    , m_after(std::move(after))
    , m_bytes(bytesBetween(m_before.design, m_after.design))
    , m_leavesRunAlone(nextRun && nextRun == document.playback().run())
    , m_runBefore(m_leavesRunAlone ? nullptr : document.playback().run())
    , m_runAfter(m_leavesRunAlone ? nullptr : std::move(nextRun))
    , m_stroke(std::move(stroke))
{
}

DraftCommand *DraftCommand::ofLooks(Document &document, const QString &text, Draft after,
                                    std::shared_ptr<const void> subject)
{
    auto *command = new DraftCommand(document, text, std::move(after), std::move(subject),
                                     document.playback().run());
    command->m_leavesRunAlone = true;
    return command;
}

void DraftCommand::revert()
{
    switchTo(m_before, m_runBefore);
}

void DraftCommand::redo()
{
    switchTo(m_after, m_runAfter);
}

void DraftCommand::switchTo(const Draft &draft, const RunPointer &run)
{
    if (m_leavesRunAlone) {
        m_document.setDraft(draft);
        return;
    }
    m_document.playback().switchTo(nullptr);
    m_document.setDraft(draft);
    m_document.playback().switchTo(run);
}

bool DraftCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = dynamic_cast<const DraftCommand &>(*other);
    if (next.m_stroke != m_stroke)
        return false;
    m_after = next.m_after;
    m_bytes = bytesBetween(m_before.design, m_after.design);
    return true;
}

void DraftCommand::forget()
{
    m_before = m_after = {};
    m_runBefore = m_runAfter = nullptr;
}

LiveStrokeCommand::LiveStrokeCommand(Playback &playback, const QString &text)
    : BudgetedCommand(text)
    , m_playback(playback)
    , m_run(playback.run())
{
}

void LiveStrokeCommand::revert()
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
                                   EditPointer setupChange, std::shared_ptr<const void> subject)
    : BudgetedCommand(text)
    , m_document(document)
    , m_before(document.draft())
    , m_after(std::move(after))
    , m_run(document.playback().run())
    , m_setupChange(std::move(setupChange))
    , m_subject(std::move(subject))
{
}

void LiveSetupCommand::revert()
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
    if (const EditPointer setupChange = std::exchange(m_setupChange, nullptr)) {
        runner.beginStroke();
        runner.apply(setupChange);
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

std::size_t LiveSetupCommand::bytes() const
{
    return bytesBetween(m_before.design, m_after.design);
}

void LiveSetupCommand::forget()
{
    m_before = m_after = {};
    m_run.reset();
}

JoinedCommand::JoinedCommand(std::shared_ptr<BudgetedCommand> part, std::weak_ptr<const void> step)
    : BudgetedCommand(part->text())
    , m_parts{std::move(part)}
    , m_step(std::move(step))
{
}

void JoinedCommand::revert()
{
    for (auto part = m_parts.rbegin(); part != m_parts.rend(); ++part)
        (*part)->revert();
}

void JoinedCommand::redo()
{
    for (const std::shared_ptr<BudgetedCommand> &part : m_parts)
        part->redo();
}

bool JoinedCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = dynamic_cast<const JoinedCommand &>(*other);
    if (next.m_step.lock() != m_step.lock())
        return false;
    m_parts.push_back(next.m_parts.front());
    setText(next.text());
    return true;
}

std::size_t JoinedCommand::bytes() const
{
    std::size_t sum = 0;
    for (const std::shared_ptr<BudgetedCommand> &part : m_parts)
        sum += part->bytes();
    return sum;
}

StudyCommand::StudyCommand(Document &document, const QString &text, StudyPointer after,
                           std::shared_ptr<const void> subject)
    : BudgetedCommand(text)
    , m_document(document)
    , m_before(document.design().study)
    , m_after(std::move(after))
    , m_subject(std::move(subject))
{
}

bool StudyCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = dynamic_cast<const StudyCommand &>(*other);
    if (next.m_subject != m_subject)
        return false;
    m_after = next.m_after;
    return true;
}

std::size_t StudyCommand::bytes() const
{
    return m_after
               ? std::span(m_after->probes).size_bytes() + std::span(m_after->goals).size_bytes()
               : 0;
}

} // namespace silt
