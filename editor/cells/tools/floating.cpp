#include "editor/cells/tools/floating.h"

#include "core/cells/design/cell_setup.h"

namespace silt::cells {
namespace {

const Floating *floatingOn(const CellToolContext &context)
{
    const Document &document = context.document;
    const std::optional<Floating> &floating = context.options.floating();
    return floating && !document.playback().run()
                   && floating->selection.lock() == document.selection()
                   && floating->result.lock() == document.draft().layer().content
                   && floating->clip.materials == context.setup().materials
               ? &*floating
               : nullptr;
}

EditPointer erasingOfSelection(const Document &document)
{
    return std::make_shared<CellEdit>(Paint{.spans = document.selection()->spans()});
}

/// Returns the current layer without the selected cells.
ContentPointer groundOn(const CellToolContext &context)
{
    const Floating *floating = floatingOn(context);
    const Draft &draft = context.document.draft();
    return floating ? floating->ground
                    : draft.design.setup->edited(draft.layer().content,
                                                 *erasingOfSelection(context.document));
}

void changeLayer(Document &document, const QString &text, const ContentPointer &content)
{
    Draft draft = document.draft();
    if (std::exchange(draft.layer().content, content) != content)
        document.change(text, std::move(draft));
}

} // namespace

Region outlineOfSelected(const CellToolContext &context)
{
    const Floating *floating = floatingOn(context);
    return floating ? floating->outline : *context.document.selection();
}

std::optional<Clip> liftSelected(const CellToolContext &context)
{
    Document &document = context.document;
    const Region &selection = *document.selection();
    if (selection.isEmpty())
        return std::nullopt;
    if (const Floating *floating = floatingOn(context))
        return floating->clip;
    const Clip clip =
        document.playback().run()
            ? clipOf(CellSnapshot::of(*document.world()), selection)
            : clipOf(CellLayer::of(*document.draft().layer().content), context.setup(), selection);
    bool isAnything = false;
    clip.cells->tiles.forEachTile([&](Point, const LayerTile &) { isAnything = true; });
    if (!isAnything) {
        Q_EMIT document.announced(Tr::tr("The selection is empty on this layer."));
        return std::nullopt;
    }
    return clip;
}

void replaceSelected(const CellToolContext &context, const QString &text, const Clip &clip,
                     Point corner, const Region &outline)
{
    Document &document = context.document;
    if (!document.acceptsPaint())
        return;
    if (document.playback().run()) {
        context.replace(text, *document.selection(), {{clip, corner}});
        document.select(outline);
        return;
    }
    const ContentPointer ground = groundOn(context);
    const Clip own = context.importClip(clip);
    const ContentPointer result =
        document.design().setup->edited(ground, CellEdit(Pasting{corner, own.cells}));
    changeLayer(document, text, result);
    document.select(outline);
    // Scaling down can leave an outline that no longer tells where the clip lies.
    if (outline.bounds() == Box{corner, clip.size()})
        context.options.setFloating({own, outline, ground, result, document.selection()});
}

void eraseSelected(const CellToolContext &context, const QString &text)
{
    if (context.document.playback().run())
        Stroke(context.document, text).apply(erasingOfSelection(context.document));
    else if (context.document.acceptsPaint())
        changeLayer(context.document, text, groundOn(context));
}

} // namespace silt::cells
