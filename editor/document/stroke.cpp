#include "editor/document/stroke.h"

#include "core/io/tr.h"
#include "editor/document/commands.h"

namespace silt {

Stroke::Stroke(Document &document, QString text)
    : m_document(document)
    , m_text(std::move(text))
    , m_historyChanges(document.historyChanges())
{
}

Stroke::~Stroke()
{
    if (isLive())
        m_document.playback().runner().hold(nullptr);
}

void Stroke::apply(const EditPointer &edit)
{
    if (isInterrupted())
        return;
    if (m_document.playback().run())
        applyToRun(edit);
    else
        applyToLayer(edit);
    m_hasStep = m_hasStep || m_historyChanges != m_document.historyChanges();
    m_historyChanges = m_document.historyChanges();
}

void Stroke::cancel()
{
    if (!std::exchange(m_hasStep, false) || isInterrupted())
        return;
    const bool wasPlaying = isLive() && m_document.playback().transport() == Transport::Playing;
    withdrawLast(m_document.history());
    if (wasPlaying)
        m_document.run().play();
}

void Stroke::hold(const EditPointer &edit)
{
    holdAll(edit ? std::vector{edit} : std::vector<EditPointer>());
}

void Stroke::holdAll(const std::vector<EditPointer> &edits)
{
    if (isLive() && !isInterrupted())
        m_document.playback().runner().holdAll(edits);
}

bool Stroke::isInterrupted() const
{
    return m_document.historyChanges() != m_historyChanges;
}

bool Stroke::isLive() const
{
    return m_run && m_run == m_document.playback().run();
}

void Stroke::applyToRun(const EditPointer &edit)
{
    Playback &playback = m_document.playback();
    // After a save the stroke goes on as a new step, or the scene would not show as modified.
    if (!isLive() || m_document.history().isClean()) {
        m_run = playback.run();
        m_document.push(new LiveStrokeCommand(playback, Tr::tr("%1 (live)").arg(m_text)));
    }
    playback.runner().apply(edit);
}

void Stroke::applyToLayer(const EditPointer &edit)
{
    if (!m_document.acceptsPaint())
        return;
    Draft draft = m_document.draft();
    const ContentPointer content = draft.design.setup->edited(draft.layer().content, *edit);
    if (std::exchange(draft.layer().content, content) != content)
        m_document.push(new DraftCommand(m_document, m_text, std::move(draft), m_identity));
}

std::optional<QString> obstacleToPainting(const Draft &draft)
{
    if (draft.layer().isLocked)
        return Tr::tr("The layer “%1” is locked.").arg(draft.layer().name);
    if (draft.layer().isVisible && !draft.design.shows(draft.layer()))
        return Tr::tr("Another layer is solo, which hides “%1”.").arg(draft.layer().name);
    if (!draft.design.shows(draft.layer()))
        return Tr::tr("The layer “%1” is hidden.").arg(draft.layer().name);
    if (draft.layer().isReference)
        return Tr::tr("The layer “%1” is only for reference.").arg(draft.layer().name);
    if (draft.layer().link)
        return Tr::tr("The layer “%1” follows a file. Unlink it, or paint on another.")
            .arg(draft.layer().name);
    return std::nullopt;
}

void clear(Document &document)
{
    Stroke(document, Tr::tr("Clear")).apply(document.design().setup->clearing());
}

} // namespace silt
