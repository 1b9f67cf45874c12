#include "editor/cells/tools/floating.h"

#include "core/cells/design/cell_setup.h"

namespace silt::cells {
namespace {

const Floating *floatingOn(const Easel &easel)
{
    const Document &document = easel.document;
    const std::optional<Floating> &floating = easel.options.floating();
    return floating && !document.playback().run()
                   && floating->selection.lock() == document.selection()
                   && floating->result.lock() == document.draft().layer().content
                   && floating->clip.materials == easel.setup().materials
               ? &*floating
               : nullptr;
}

EditPointer erasingOfSelection(const Document &document)
{
    return std::make_shared<CellEdit>(Paint{.spans = document.selection()->spans()});
}

/// The current layer without the selected cells.
ContentPointer groundOn(const Easel &easel)
{
    const Floating *floating = floatingOn(easel);
    const Draft &draft = easel.document.draft();
    return floating ? floating->ground
                    : draft.design.setup->edited(draft.layer().content,
                                                 *erasingOfSelection(easel.document));
}

void changeLayer(Document &document, const QString &text, const ContentPointer &content)
{
    Draft draft = document.draft();
    if (std::exchange(draft.layer().content, content) != content)
        document.change(text, std::move(draft));
}

} // namespace

Region outlineOfSelected(const Easel &easel)
{
    const Floating *floating = floatingOn(easel);
    return floating ? floating->outline : *easel.document.selection();
}

std::optional<Clip> liftSelected(const Easel &easel)
{
    Document &document = easel.document;
    const Region &selection = *document.selection();
    if (selection.isEmpty())
        return std::nullopt;
    if (const Floating *floating = floatingOn(easel))
        return floating->clip;
    const Clip clip =
        document.playback().run()
            ? clipOf(CellSnapshot::of(*document.world()), selection)
            : clipOf(CellLayer::of(*document.draft().layer().content), easel.setup(), selection);
    bool isAnything = false;
    clip.cells->tiles.forEachTile([&](Point, const LayerTile &) { isAnything = true; });
    if (!isAnything) {
        Q_EMIT document.announced(Tr::tr("The selection is empty on this layer."));
        return std::nullopt;
    }
    return clip;
}

void replaceSelected(const Easel &easel, const QString &text, const Clip &clip, Point corner,
                     const Region &outline)
{
    Document &document = easel.document;
    if (!document.acceptsPaint())
        return;
    if (document.playback().run()) {
        easel.replace(text, *document.selection(), {{clip, corner}});
        document.select(outline);
        return;
    }
    const ContentPointer ground = groundOn(easel);
    const Clip own = easel.adopt(clip);
    const ContentPointer result =
        document.design().setup->edited(ground, CellEdit(Pasting{corner, own.cells}));
    changeLayer(document, text, result);
    document.select(outline);
    // Scaling down can leave an outline that no longer tells where the clip lies.
    if (outline.bounds() == Box{corner, clip.size()})
        easel.options.setFloating({own, outline, ground, result, document.selection()});
}

void eraseSelected(const Easel &easel, const QString &text)
{
    if (easel.document.playback().run())
        Stroke(easel.document, text).apply(erasingOfSelection(easel.document));
    else if (easel.document.acceptsPaint())
        changeLayer(easel.document, text, groundOn(easel));
}

} // namespace silt::cells
