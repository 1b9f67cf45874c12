#include "editor/cells/tools/floating.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_layout.h"
#include "core/cells/design/prefabs/prefab_parts.h"

namespace silt::cells {
namespace {

bool spansLayers(const CellToolContext &context)
{
    return context.values().spansLayers && !context.document.playback().run();
}

std::vector<int> selectedLayers(const CellToolContext &context)
{
    Draft draft = context.document.draft();
    if (!spansLayers(context))
        return {draft.currentLayer};
    std::vector<int> layers;
    for (draft.currentLayer = 0; draft.currentLayer < std::ssize(draft.design.layers);
         ++draft.currentLayer) {
        if (!obstacleToPainting(draft))
            layers.push_back(draft.currentLayer);
    }
    return layers;
}

const Floating *floatingOn(const CellToolContext &context)
{
    const Document &document = context.document;
    const std::optional<Floating> &floating = context.options.floating();
    if (!floating || document.playback().run() || floating->selection.lock() != document.selection()
        || floating->objects.has_value() != spansLayers(context)
        || (floating->objects && floating->setup.lock() != document.design().setup))
        return nullptr;
    const auto isIntact = [&](const Floating::Piece &piece, int layer) {
        return piece.layer == layer
               && piece.result.lock() == document.design().layers[layer].content
               && piece.clip.materials == context.setup().materials;
    };
    return std::ranges::equal(floating->pieces, selectedLayers(context), isIntact) ? &*floating
                                                                                   : nullptr;
}

EditPointer erasingOfSelection(const Document &document)
{
    return std::make_shared<CellEdit>(Paint{.spans = document.selection()->spans()});
}

/// Returns a layer without the selected cells.
ContentPointer groundOf(const CellToolContext &context, int layer)
{
    if (const Floating *floating = floatingOn(context))
        return std::ranges::find(floating->pieces, layer, &Floating::Piece::layer)->ground;
    const Design &design = context.document.design();
    return design.setup->edited(design.layers[layer].content,
                                *erasingOfSelection(context.document));
}

Clip selectedCellsOf(const CellToolContext &context, int layer)
{
    if (const Floating *floating = floatingOn(context))
        return std::ranges::find(floating->pieces, layer, &Floating::Piece::layer)->clip;
    return clipOf(CellLayer::of(*context.document.design().layers[layer].content), context.setup(),
                  *context.document.selection());
}

bool isLeftOutOfCopies(const CellToolContext &context, int layer)
{
    return spansLayers(context) && context.document.design().layers[layer].backdrop;
}

void announceEmptySelection(const CellToolContext &context)
{
    Q_EMIT context.document.announced(spansLayers(context)
                                          ? Tr::tr("The selection is empty on all unlocked layers.")
                                          : Tr::tr("The selection is empty on this layer."));
}

void changeLayersAndObjects(const CellToolContext &context, const QString &text, Draft draft,
                            const ObjectLayer &objects)
{
    const Design &before = context.document.design();
    if (objects != context.objects())
        draft.design.setup = CellSetup::of(*draft.design.setup).withObjects(objects);
    if (draft.design.setup != before.setup
        || !std::ranges::equal(draft.design.layers, before.layers, {}, &Layer::content,
                               &Layer::content))
        context.document.change(text, std::move(draft));
}

void transformOnDesign(const CellToolContext &context, const QString &text,
                       const ClipTransform &how, const Box &target, const Region &outline)
{
    Document &document = context.document;
    const Box source = outlineOfSelected(context).bounds();
    const ObjectGroup group = objectsOfSelected(context);
    std::vector<Floating::Piece> pieces;
    for (const int layer : selectedLayers(context))
        pieces.push_back({layer, selectedCellsOf(context, layer), groundOf(context, layer)});
    if (group.empty() && std::ranges::none_of(pieces, &Clip::hasCells, &Floating::Piece::clip)) {
        announceEmptySelection(context);
        return;
    }
    for (Floating::Piece &piece : pieces)
        piece.clip = context.importClip(how == ClipTransform() ? piece.clip : how.of(piece.clip));
    Draft draft = document.draft();
    for (Floating::Piece &piece : pieces) {
        piece.clip = context.importClip(piece.clip);
        piece.result = draft.design.layers[piece.layer].content = draft.design.setup->edited(
            piece.ground, CellEdit(Pasting{target.corner, piece.clip.cells}));
    }
    ObjectLayer objects = context.objects();
    turnGroup(objects, group, how.turn, source, target);
    changeLayersAndObjects(context, text, std::move(draft), objects);
    document.select(outline);
    // Scaling down can leave an outline that no longer tells where the clips lie.
    if (outline.bounds() == target)
        context.options.setFloating({std::move(pieces),
                                     spansLayers(context) ? std::optional(group) : std::nullopt,
                                     outline, document.design().setup, document.selection()});
}

void eraseFrom(const CellToolContext &context, const QString &text, const std::vector<int> &layers)
{
    if (context.document.playback().run()) {
        Stroke(context.document, text).apply(erasingOfSelection(context.document));
    } else if (acceptsChangesOfSelected(context)) {
        Draft draft = context.document.draft();
        for (const int layer : layers)
            draft.design.layers[layer].content = groundOf(context, layer);
        ObjectLayer objects = context.objects();
        removeGroup(objects, objectsOfSelected(context));
        changeLayersAndObjects(context, text, std::move(draft), objects);
    }
}

Clip liftFromDesign(const CellToolContext &context)
{
    const Box bounds = outlineOfSelected(context).bounds();
    std::shared_ptr<const CellLayer> merged;
    for (const int layer : selectedLayers(context)) {
        if (isLeftOutOfCopies(context, layer))
            continue;
        const std::shared_ptr<const CellLayer> cells = selectedCellsOf(context, layer).cells;
        merged = merged ? merged->coveredBy(*cells) : cells;
    }
    return {merged ? merged : std::make_shared<const CellLayer>(bounds.size),
            context.setup().materials,
            copiesFrom(bounds.corner, context.objects(), objectsOfSelected(context))};
}

} // namespace

Region outlineOfSelected(const CellToolContext &context)
{
    const Floating *floating = floatingOn(context);
    return floating ? floating->outline : *context.document.selection();
}

ObjectGroup objectsOfSelected(const CellToolContext &context)
{
    const ObjectLayer &layer = context.objects();
    const Region &selection = *context.document.selection();
    if (!spansLayers(context) || !layer.isVisible || layer.isLocked || selection.isEmpty())
        return {};
    const Floating *floating = floatingOn(context);
    return floating ? floating->objects.value_or(ObjectGroup()) : objectsWithin(layer, selection);
}

bool acceptsChangesOfSelected(const CellToolContext &context)
{
    return spansLayers(context) || context.document.acceptsPaint();
}

std::optional<Clip> liftSelected(const CellToolContext &context)
{
    Document &document = context.document;
    const Region &selection = *document.selection();
    if (selection.isEmpty())
        return std::nullopt;
    Clip clip = document.playback().run() ? clipOf(CellSnapshot::of(*document.world()), selection)
                                          : liftFromDesign(context);
    clip.prefabs = prefabsUsedBy(clip.objects, document.design().prefabs);
    if (clip.hasCells() || !clip.objects.objects.empty())
        return clip;
    announceEmptySelection(context);
    return std::nullopt;
}

void transformSelected(const CellToolContext &context, const QString &text,
                       const ClipTransform &how, Point shift)
{
    if (context.document.selection()->isEmpty() || !acceptsChangesOfSelected(context))
        return;
    const Region before = outlineOfSelected(context);
    const Size size = how.sizeFor(before.bounds().size);
    checkSize(size);
    const Box target{before.bounds().centre() - Box{{}, size}.centre() + shift, size};
    const bool isShift = how == ClipTransform();
    const Region outline = isShift ? before.moved(shift) : how.of(before).moved(target.corner);
    const auto oneStep = context.document.joinSteps();
    if (!context.document.playback().run()) {
        transformOnDesign(context, text, how, target, outline);
    } else if (const std::optional<Clip> clip = liftSelected(context)) {
        context.replace(text, *context.document.selection(),
                        {{isShift ? *clip : how.of(*clip), target.corner}});
        context.document.select(outline);
    }
}

void eraseSelected(const CellToolContext &context, const QString &text)
{
    eraseFrom(context, text, selectedLayers(context));
}

void eraseLifted(const CellToolContext &context, const QString &text)
{
    std::vector<int> layers = selectedLayers(context);
    std::erase_if(layers, [&](int layer) { return isLeftOutOfCopies(context, layer); });
    eraseFrom(context, text, layers);
}

} // namespace silt::cells
