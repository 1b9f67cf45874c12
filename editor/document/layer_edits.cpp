#include "editor/document/layer_edits.h"

#include "core/io/error.h"
#include "core/io/naming.h"
#include "editor/document/stroke.h"

namespace silt::layers {
namespace {

bool hasLayerNamed(const Design &design, const QString &name)
{
    return std::ranges::any_of(design.layers, [&](const Layer &layer) {
        return layer.name == name || std::ranges::count(layer.groups, name, &LayerGroup::name) > 0;
    });
}

Draft addedOnTop(Draft draft, const QString &name, ContentPointer content)
{
    draft.currentLayer = static_cast<int>(draft.design.layers.size()) - 1;
    return added(std::move(draft), name, std::move(content));
}

void makePlain(Layer &layer)
{
    layer.opacity = layer.ownOpacity();
    layer.isReference = false;
    layer.isLoose = false;
    layer.backdrop.reset();
}

void endSolo(Design &design)
{
    for (Layer &layer : design.layers) {
        layer.isSolo = false;
        for (LayerGroup &group : layer.groups)
            group.isSolo = false;
    }
}

void checkRoomFor(const Design &design, int layers)
{
    if (std::ssize(design.layers) + layers > Design::maxLayers)
        throw Error(Tr::tr("A scene holds at most %1 layers.").arg(Design::maxLayers));
}

Draft addedAt(Draft draft, Gap gap, const QString &name, ContentPointer content)
{
    checkRoomFor(draft.design, 1);
    std::vector<Layer> &layers = draft.design.layers;
    Layer layer{.name = unusedName(name, std::bind_front(hasLayerNamed, std::cref(draft.design))),
                .content = std::move(content),
                .groups = std::move(gap.groups)};
    // While anything is solo, the new layer has to be too, or it would be hidden.
    layer.isSolo = !layer.isUnderSolo() && std::ranges::any_of(layers, &Layer::isUnderSolo);
    layers.insert(layers.begin() + gap.above, std::move(layer));
    return {std::move(draft.design), gap.above};
}

bool canMerge(const Design &design, int first, int end)
{
    const Layer &lowest = design.layers[first];
    for (int index = first; index < end; ++index) {
        const Layer &layer = design.layers[index];
        if (obstacleToPainting({design, index}) || layer.isLoose != lowest.isLoose
            || layer.isInWorld() != lowest.isInWorld()
            || (layer.backdrop && layer.shownBackdrop() != lowest.shownBackdrop()))
            return false;
    }
    return true;
}

/// The lowest layer stays, with the paint of them all.
Draft merged(Design design, int first, int end)
{
    ContentPointer &content = design.layers[first].content;
    for (int index = first + 1; index < end; ++index)
        content = design.setup->merged(*content, *design.layers[index].content);
    design.layers.erase(design.layers.begin() + first + 1, design.layers.begin() + end);
    return {std::move(design), first};
}

} // namespace

Draft added(Draft draft, const QString &name, ContentPointer content)
{
    const int above = branchAt(draft.design.layers, draft.currentLayer, 0).end;
    return addedAt(std::move(draft), {above}, name, std::move(content));
}

Draft addedEmpty(const Draft &draft)
{
    const auto nameOf = [](std::size_t number) { return Tr::tr("Layer %1").arg(number); };
    std::size_t number = draft.design.layers.size() + 1;
    while (hasLayerNamed(draft.design, nameOf(number)))
        ++number;
    const LayerBranch branch = currentBranch(draft);
    Gap gap{branch.end, groupsAround(draft.design, branch)};
    if (const LayerGroup *group = groupOf(draft.design, branch); group && !group->isFolded)
        gap.groups.push_back(*group);
    return addedAt(draft, std::move(gap), nameOf(number), draft.design.setup->emptyLayer());
}

Draft addedBackdrop(Draft draft, const QString &name, ContentPointer content, Backdrop::Side side)
{
    const std::vector<Layer> &layers = draft.design.layers;
    const auto goesAbove = [side](const Layer &layer) {
        return side == Backdrop::Side::InFront || (layer.backdrop && layer.backdrop->side == side);
    };
    const auto below =
        static_cast<int>(layers.rend() - std::find_if(layers.rbegin(), layers.rend(), goesAbove))
        - 1;
    const int above = below < 0 ? 0 : branchAt(layers, below, 0).end;
    draft = addedAt(std::move(draft), {above}, name, std::move(content));
    draft.layer().backdrop = Backdrop{side};
    return draft;
}

Draft duplicated(const Draft &draft)
{
    const LayerBranch branch = currentBranch(draft);
    checkRoomFor(draft.design, branch.count());
    const LayerBranch copy{branch.end, branch.end + branch.count(), branch.depth};
    const std::span originals = layersOf(draft.design, branch);
    Draft result{draft.design, draft.currentLayer + branch.count()};
    Design &design = result.design;
    design.layers.insert(design.layers.begin() + copy.first, originals.begin(), originals.end());
    renewGroups(layersOf(design, copy), copy.depth);
    for (Layer &layer : layersOf(design, copy)) {
        layer.link.reset();
        layer.sourceLayer.reset();
        layer.copied.reset();
    }
    const QString name = unusedName(Tr::tr("%1 copy").arg(nameOf(design, copy)),
                                    std::bind_front(hasLayerNamed, std::cref(draft.design)));
    changeBranch(design, copy, [&](auto &part) {
        part.name = name;
        part.isLocked = false;
    });
    if (const LayerGroup *group = groupOf(design, copy))
        result.currentGroup = group->id;
    return result;
}

bool canRemove(const Draft &draft)
{
    const std::span layers = layersOf(draft.design, currentBranch(draft));
    return layers.size() < draft.design.layers.size()
           && std::ranges::none_of(
               layers, [](const Layer &layer) { return layer.isUnderLock() || layer.copied; });
}

Draft removed(Draft draft)
{
    const LayerBranch branch = currentBranch(draft);
    std::vector<Layer> &layers = draft.design.layers;
    layers.erase(layers.begin() + branch.first, layers.begin() + branch.end);
    return {std::move(draft.design), std::max(branch.first - 1, 0)};
}

Draft withSoloFlipped(Draft draft)
{
    if (std::ranges::any_of(draft.design.layers, &Layer::isUnderSolo))
        endSolo(draft.design);
    else
        changeBranch(draft.design, currentBranch(draft), [](auto &part) { part.isSolo = true; });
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
    if (!before || before->side != side) {
        draft.layer().backdrop.emplace(before.value_or(Backdrop())).side = side;
        draft.layer().setOwnOpacity(std::exchange(draft.layer().opacity, 1));
    }
    return draft;
}

Draft unlinked(Draft draft)
{
    draft.layer().link.reset();
    return draft;
}

bool canMergeDown(const Draft &draft)
{
    const int upper = draft.currentLayer;
    return upper > 0 && !isGroupCurrent(draft)
           && draft.layer().groups == draft.design.layers[upper - 1].groups
           && canMerge(draft.design, upper - 1, upper + 1);
}

Draft mergedDown(Draft draft)
{
    return merged(std::move(draft.design), draft.currentLayer - 1, draft.currentLayer + 1);
}

bool canMergeGroup(const Draft &draft)
{
    const std::optional<LayerBranch> group = nearestGroup(draft);
    return group && canMerge(draft.design, group->first, group->end);
}

Draft mergedGroup(Draft draft)
{
    const LayerBranch branch = nearestGroup(draft).value_or(currentBranch(draft));
    const bool isSolo = std::ranges::any_of(layersOf(draft.design, branch), &Layer::isUnderSolo);
    const QString name = nameOf(draft.design, branch);
    draft = merged(std::move(draft.design), branch.first, branch.end);
    Layer &layer = draft.layer();
    for (; layer.groups.size() > branch.depth; layer.groups.pop_back())
        layer.setOwnOpacity(layer.ownOpacity() * layer.groups.back().opacity);
    layer.name = name;
    layer.isSolo = isSolo && !std::ranges::any_of(layer.groups, &LayerGroup::isSolo);
    return draft;
}

Draft baked(Draft draft, const Snapshot &world)
{
    for (Layer &layer : draft.design.layers)
        layer.isVisible = layer.isVisible && !layer.isInWorld();
    endSolo(draft.design);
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
