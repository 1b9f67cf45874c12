#include "editor/document/stroke.h"

#include "core/io/tr.h"
#include "editor/document/commands.h"
#include "editor/document/step_text.h"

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
    if (std::exchange(draft.layer().content, content) == content)
        return;
    draft.design.setup->applyRules(draft.design, m_document.design());
    const QString text = stepText(m_text, draft.layer().name);
    m_document.push(new DraftCommand(m_document, text, std::move(draft), m_identity));
}

std::optional<QString> obstacleToMoving(const Draft &draft)
{
    const Layer &layer = draft.layer();
    if (layer.isLocked)
        return Tr::tr("The layer “%1” is locked.").arg(layer.name);
    if (const auto group = std::ranges::find_if(layer.groups, &LayerGroup::isLocked);
        group != layer.groups.end())
        return Tr::tr("The group “%1” is locked.").arg(group->name);
    if (draft.design.shows(layer))
        return std::nullopt;
    if (!layer.isVisible)
        return Tr::tr("The layer “%1” is hidden.").arg(layer.name);
    if (const auto group = std::ranges::find(layer.groups, false, &LayerGroup::isVisible);
        group != layer.groups.end())
        return Tr::tr("The group “%1” is hidden.").arg(group->name);
    return Tr::tr("Another layer is solo, which hides “%1”.").arg(layer.name);
}

std::optional<QString> obstacleToPainting(const Draft &draft)
{
    if (std::optional<QString> obstacle = obstacleToMoving(draft))
        return obstacle;
    if (draft.layer().isReference)
        return Tr::tr("The layer “%1” is only for reference.").arg(draft.layer().name);
    if (draft.layer().content->hasRules())
        return Tr::tr("Rules make the layer “%1”. Paint on a layer under it.")
            .arg(draft.layer().name);
    if (draft.layer().copied)
        return Tr::tr("Prefabs make the layer “%1”. Edit the prefab, or detach the copy.")
            .arg(draft.layer().name);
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
