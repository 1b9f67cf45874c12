#include "editor/cells/tools/linked_move.h"

#include "core/cells/design/moved_layer.h"
#include "core/io/files.h"
#include "core/scene/kind.h"
#include "editor/document/link_trust.h"
#include "editor/widgets/job.h"

#include <QApplication>

namespace silt::cells {
namespace {

/// Returns null if the file now gives other cells, or other materials.
ContentPointer importedUnmoved(Design design, Layer layer, const Progress &progress)
{
    FileLink &link = layer.link.emplace(layer.link.value_or(FileLink()));
    link.offset = {};
    const SceneImporter &importer = design.kind->importer;
    const std::vector<std::string> materials = design.setup->substanceIds();
    if (link.part.isEmpty()) {
        if (fingerprintOf(readFile(link.path)) != link.fingerprint)
            return nullptr;
        design = importer.importAgain(link, *design.setup, progress).design;
    } else {
        const QString fingerprint = std::exchange(link.fingerprint, {});
        design.layers = {layer};
        design = importer.reloadParts(link, design, progress).design;
        const std::optional<FileLink> &now = design.layers.front().link;
        if (!now || now->fingerprint != fingerprint)
            return nullptr;
    }
    return design.setup->substanceIds() == materials ? design.layers.front().content : nullptr;
}

} // namespace

bool LinkedMove::applies() const
{
    return m_context.document.draft().layer().link && !m_context.document.playback().run();
}

std::optional<Clip> LinkedMove::lift() const
{
    const Draft &draft = m_context.document.draft();
    if (const std::optional<QString> obstacle = obstacleToMoving(draft)) {
        Q_EMIT m_context.document.announced(*obstacle);
        return std::nullopt;
    }
    return Clip{std::dynamic_pointer_cast<const CellLayer>(draft.layer().content),
                m_context.setup().materials};
}

void LinkedMove::moveBy(Point shift)
{
    Draft draft = m_context.document.draft();
    Layer &layer = draft.layer();
    if (!layer.link || !lift())
        return;
    if (m_moved.lock() != layer.content)
        m_unmoved = unmovedContent();
    // Further out, nothing of the layer would be left to see.
    const Size size = m_context.setup().size;
    const Point wanted = layer.link->offset + shift;
    const Point offset{std::clamp(wanted.x, 1 - size.width, size.width - 1),
                       std::clamp(wanted.y, 1 - size.height, size.height - 1)};
    const Point before = std::exchange(layer.link->offset, offset);
    if (before == offset)
        return;
    layer.content =
        m_unmoved ? movedLayer(m_unmoved, offset) : movedLayer(layer.content, offset - before);
    m_moved = layer.content;
    m_context.document.change(Tr::tr("Move"), std::move(draft));
}

ContentPointer LinkedMove::unmovedContent() const
{
    Document &document = m_context.document;
    const Draft draft = document.draft();
    const FileLink link = draft.layer().link.value_or(FileLink());
    if (link.offset == Point())
        return draft.layer().content;
    if (!mayFollowUnasked(document.file(), link))
        return nullptr;
    ContentPointer content;
    const InputScope scope(&document.file().inputs());
    runJob(QApplication::activeWindow(), {Tr::tr("Importing…"), {}}, [&](const Progress &progress) {
        try {
            content = importedUnmoved(draft.design, draft.layer(), progress);
        } catch (const Error &) {
            // The layer still moves, and the next reload brings back what is missing.
            content = nullptr;
        }
    });
    return content;
}

} // namespace silt::cells
