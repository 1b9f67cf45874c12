#include "editor/document/layer_edits.h"

#include "core/io/error.h"
#include "core/io/naming.h"
#include "editor/document/stroke.h"

namespace silt::layers {
namespace {

bool hasLayerNamed(const Design &design, const QString &name)
{
    return std::ranges::find(design.layers, name, &Layer::name) != design.layers.end();
}

Draft addedOnTop(Draft draft, const QString &name, ContentPointer content)
{
    draft.currentLayer = static_cast<int>(draft.design.layers.size()) - 1;
    return added(std::move(draft), name, std::move(content));
}

void makePlain(Layer &layer)
{
    layer.isReference = false;
    layer.isLoose = false;
    layer.backdrop.reset();
}

} // namespace

Draft added(Draft draft, const QString &name, ContentPointer content)
{
    std::vector<Layer> &layers = draft.design.layers;
    if (std::ssize(layers) >= Design::maxLayers)
        throw Error(Tr::tr("A scene holds at most %1 layers.").arg(Design::maxLayers));
    const QString unique =
        unusedName(name, std::bind_front(hasLayerNamed, std::cref(draft.design)));
    // While any layer is solo, the new one has to be too, or it would be hidden.
    const bool isSolo = std::ranges::any_of(layers, &Layer::isSolo);
    layers.insert(layers.begin() + ++draft.currentLayer,
                  {.name = unique, .content = std::move(content), .isSolo = isSolo});
    return draft;
}

Draft addedEmpty(const Draft &draft)
{
    const auto nameOf = [](std::size_t number) { return Tr::tr("Layer %1").arg(number); };
    std::size_t number = draft.design.layers.size() + 1;
    while (hasLayerNamed(draft.design, nameOf(number)))
        ++number;
    return added(draft, nameOf(number), draft.design.setup->emptyLayer());
}

Draft addedBackdrop(Draft draft, const QString &name, ContentPointer content, Backdrop::Side side)
{
    const std::vector<Layer> &layers = draft.design.layers;
    const auto goesAbove = [side](const Layer &layer) {
        return side == Backdrop::Side::InFront || (layer.backdrop && layer.backdrop->side == side);
    };
    draft.currentLayer =
        static_cast<int>(layers.rend() - std::find_if(layers.rbegin(), layers.rend(), goesAbove))
        - 1;
    draft = added(std::move(draft), name, std::move(content));
    draft.layer().backdrop = Backdrop{side};
    return draft;
}

Draft duplicated(const Draft &draft)
{
    Draft result = added(draft, Tr::tr("%1 copy").arg(draft.layer().name), draft.layer().content);
    result.layer().isVisible = draft.layer().isVisible;
    result.layer().isReference = draft.layer().isReference;
    result.layer().isLoose = draft.layer().isLoose;
    result.layer().backdrop = draft.layer().backdrop;
    return result;
}

bool canRemove(const Draft &draft)
{
    return draft.design.layers.size() > 1 && !draft.layer().isLocked;
}

Draft removed(Draft draft)
{
    draft.design.layers.erase(draft.design.layers.begin() + draft.currentLayer);
    draft.currentLayer = std::max(draft.currentLayer - 1, 0);
    return draft;
}

bool canMove(const Draft &draft, int steps)
{
    const int target = draft.currentLayer + steps;
    return target >= 0 && target < std::ssize(draft.design.layers);
}

Draft moved(Draft draft, int steps)
{
    std::vector<Layer> &layers = draft.design.layers;
    const Layer layer = draft.layer();
    layers.erase(layers.begin() + draft.currentLayer);
    draft.currentLayer += steps;
    layers.insert(layers.begin() + draft.currentLayer, layer);
    return draft;
}

Draft withSoloFlipped(Draft draft)
{
    const bool wasSolo = std::ranges::any_of(draft.design.layers, &Layer::isSolo);
    for (Layer &layer : draft.design.layers)
        layer.isSolo = !wasSolo && &layer == &draft.layer();
    return draft;
}

Draft withReferenceFlipped(Draft draft)
{
    const bool wasReference = draft.layer().isReference;
    makePlain(draft.layer());
    draft.layer().isReference = !wasReference;
    return draft;
}

Draft withLooseFlipped(Draft draft)
{
    const bool wasLoose = draft.layer().isLoose;
    makePlain(draft.layer());
    draft.layer().isLoose = !wasLoose;
    return draft;
}

Draft withBackdropFlipped(Draft draft, Backdrop::Side side)
{
    const std::optional<Backdrop> before = draft.layer().backdrop;
    makePlain(draft.layer());
    if (!before || before->side != side)
        draft.layer().backdrop.emplace(before.value_or(Backdrop())).side = side;
    return draft;
}

Draft unlinked(Draft draft)
{
    draft.layer().link.reset();
    return draft;
}

bool canMergeDown(const Draft &draft)
{
    const auto isOpen = [&](int index) { return !obstacleToPainting({draft.design, index}); };
    if (draft.currentLayer == 0)
        return false;
    const Layer &lower = draft.design.layers[draft.currentLayer - 1];
    return isOpen(draft.currentLayer) && isOpen(draft.currentLayer - 1)
           && draft.layer().isLoose == lower.isLoose && draft.layer().backdrop == lower.backdrop;
}

Draft mergedDown(Draft draft)
{
    const ContentPointer upper = draft.layer().content;
    draft = removed(std::move(draft));
    draft.layer().content = draft.design.setup->merged(*draft.layer().content, *upper);
    return draft;
}

Draft baked(Draft draft, const Snapshot &world)
{
    for (Layer &layer : draft.design.layers) {
        layer.isVisible = layer.isVisible && !layer.isInWorld();
        layer.isSolo = false;
    }
    ContentPointer content = draft.design.setup->baked(world);
    if (const SetupPointer setup = draft.design.setup->afterBaking())
        draft.design.setup = setup;
    return addedOnTop(std::move(draft), Tr::tr("Baked at tick %1").arg(world.tick()),
                      std::move(content));
}

Draft withStrokes(Draft draft, const Run &run)
{
    ContentPointer content =
        draft.design.setup->layerOfEdits(run.take, *draft.design.compose(), *run.state);
    return addedOnTop(std::move(draft), Tr::tr("Strokes"), std::move(content));
}

} // namespace silt::layers
