#include "core/cells/design/prefabs/copy_layers.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/layer_draft.h"
#include "core/io/error.h"
#include "core/io/naming.h"

#include <map>

namespace silt::cells {
namespace {

using PartsByPrefab = std::map<const Prefab *, std::vector<PrefabPart>>;

/// All that decides the cells of one copy.
struct DrawnCopy
{
    PrefabCopy copy;
    const std::vector<PrefabPart> *parts = nullptr;
    bool hasBodies = false;
    int level = 0;

    const Box &box() const { return copy.frame.box; }

    CopiedLayer targetOf(const PrefabPart &part) const
    {
        return {part.target.name, part.target.role,
                part.target.role == CopiedLayer::Role::Loose ? level : 0};
    }

    bool operator==(const DrawnCopy &other) const
    {
        return copy.frame.copy == other.copy.frame.copy && box() == other.box()
               && copy.prefab == other.copy.prefab && level == other.level
               && copy.frame.placing == other.copy.frame.placing;
    }
};

/// Solids that touch on a loose layer are one body, so neighbouring copies take different levels.
int levelFor(const Box &box, std::span<const DrawnCopy> earlier)
{
    std::array<bool, CopiedLayer::maxLevel> isTaken{};
    for (const DrawnCopy &other : earlier) {
        if (other.hasBodies && other.level < CopiedLayer::maxLevel
            && !(other.box() & box.shrunk(-1)).isEmpty())
            isTaken[other.level] = true;
    }
    return static_cast<int>(std::ranges::find(isTaken, false) - isTaken.begin());
}

std::vector<DrawnCopy> drawnCopiesOf(const Design &design, PartsByPrefab &parts)
{
    std::vector<DrawnCopy> copies;
    for (const SceneObject &frame : CellSetup::of(*design.setup).world().settings.objects.objects) {
        const PrefabPointer prefab = frame.copy != 0 ? prefabOf(frame, design.prefabs) : nullptr;
        if (!prefab)
            continue;
        if (!parts.contains(prefab.get()))
            parts[prefab.get()] = partsOf(*prefab);
        const std::vector<PrefabPart> &own = parts[prefab.get()];
        const bool hasBodies =
            std::ranges::any_of(own, [](const PrefabPart &part) { return part.layer.isLoose; });
        const int level = hasBodies ? levelFor(frame.box, copies) : 0;
        copies.push_back({{frame, prefab}, &own, hasBodies, level});
    }
    return copies;
}

std::size_t indexOfCopied(const Design &design, const CopiedLayer &target)
{
    return std::ranges::find(design.layers, std::optional(target), &Layer::copied)
           - design.layers.begin();
}

void insertLayer(Design &design, std::size_t index, Layer layer)
{
    if (design.layers.size() == Design::maxLayers)
        throw Error(Tr::tr("A scene holds at most %1 layers.").arg(Design::maxLayers));
    layer.name = unusedName(layer.name, [&](const QString &name) {
        return std::ranges::count(design.layers, name, &Layer::name) > 0;
    });
    design.layers.insert(design.layers.begin() + static_cast<std::ptrdiff_t>(index),
                         std::move(layer));
}

/// The layer goes right above the scene's own of the same name and role, so that a prefab which was
/// lifted from that leaves the world as it was. Otherwise it goes on top.
void addCopiedLayer(Design &design, const CopiedLayer &target, const Layer &model)
{
    Layer layer{.name = Tr::tr("%1 (prefabs)").arg(target.name),
                .content = design.setup->emptyLayer(),
                .isLoose = model.isLoose,
                .backdrop = model.backdrop,
                .copied = target};
    std::size_t index = design.layers.size();
    for (std::size_t each = 0; each < design.layers.size(); ++each) {
        const Layer &other = design.layers[each];
        if ((other.copied ? other.copied->name : other.name) == target.name
            && roleOf(other) == target.role && design.shows(other)) {
            index = each + 1;
            layer.groups = other.groups;
            layer.backdrop = other.backdrop;
        }
    }
    layer.isSolo = !layer.isUnderSolo() && std::ranges::any_of(design.layers, &Layer::isUnderSolo);
    insertLayer(design, index, std::move(layer));
}

/// Returns the boxes of the copies that have a layer which is new.
std::vector<Box> provideLayers(Design &design, std::span<const DrawnCopy> copies)
{
    std::vector<CopiedLayer> needed;
    std::vector<CopiedLayer> added;
    std::vector<Box> stale;
    for (const DrawnCopy &copy : copies) {
        for (const PrefabPart &part : *copy.parts) {
            const CopiedLayer target = copy.targetOf(part);
            if (indexOfCopied(design, target) == design.layers.size())
                addCopiedLayer(design, added.emplace_back(target), part.layer);
            if (std::ranges::count(added, target) > 0)
                stale.push_back(copy.box());
            if (std::ranges::count(needed, target) == 0)
                needed.push_back(target);
        }
    }
    std::erase_if(design.layers, [&](const Layer &layer) {
        return layer.copied && std::ranges::count(needed, *layer.copied) == 0;
    });
    if (design.layers.empty())
        design.layers.push_back({Tr::tr("Layer %1").arg(1), design.setup->emptyLayer()});
    return stale;
}

Region regionOfBoxes(std::span<const Box> boxes, Size world)
{
    std::vector<Span> spans;
    for (const Box &box : boxes) {
        const Region part(box & Box{{}, world});
        spans.insert(spans.end(), part.spans().begin(), part.spans().end());
    }
    return Region(std::move(spans));
}

void redraw(Layer &layer, std::span<const DrawnCopy> copies, const Region &stale,
            MaterialsPointer &materials)
{
    const CellLayer &old = CellLayer::of(*layer.content);
    LayerDraft draft(old);
    for (const Span &span : stale.spans())
        draft.fill(span, {});
    std::map<std::pair<const PrefabPart *, std::vector<Turn>>, std::shared_ptr<const CellLayer>>
        turnedCells;
    for (const DrawnCopy &copy : copies) {
        for (const PrefabPart &part : *copy.parts) {
            if (copy.targetOf(part) != layer.copied)
                continue;
            const Region room = Region(copy.box()) & stale;
            if (room.isEmpty())
                continue;
            auto &cells = turnedCells[{&part, copy.copy.turns()}];
            if (!cells)
                cells = cellsOf(part, copy.copy, materials);
            forEachCell(room.spans(), old.tiles.cells(), [&](Point place) {
                if (const LayerCell cell = cells->at(place - copy.box().corner); cell.ink)
                    draft.set(place, cell);
            });
        }
    }
    if (const ContentPointer content = draft.finish())
        layer.content = content;
}

/// Adds a plain layer that is like one of the copies' layers, right under it.
void addPlainUnder(Design &design, std::size_t index, const QString &name, ContentPointer content)
{
    Layer layer = design.layers[index];
    layer.name = name;
    layer.content = std::move(content);
    layer.copied.reset();
    insertLayer(design, index, std::move(layer));
}

/// Whether a layer takes paint, and cells would look and behave on it as they do on `copied`.
bool canTakeCellsOf(const Layer &plain, const Layer &copied, const Design &design)
{
    // On a loose layer the cells would become one body with any that they touch.
    return !plain.isLoose && !copied.isLoose && plain.backdrop == copied.backdrop
           && !plain.isReference && !copied.isReference && !plain.copied && !plain.link
           && !plain.isUnderLock() && !plain.content->hasRules()
           && design.shows(plain) == design.shows(copied);
}

} // namespace

void updateCopiedLayers(Design &design, const Design &before, MaterialsPointer &materials)
{
    PartsByPrefab parts;
    const std::vector<DrawnCopy> earlier = drawnCopiesOf(before, parts);
    std::vector<DrawnCopy> copies = drawnCopiesOf(design, parts);
    std::vector<Box> boxes = provideLayers(design, copies);
    const bool isResized = design.setup->size() != before.setup->size();
    for (const DrawnCopy &copy : copies) {
        if (isResized || std::ranges::find(earlier, copy) == earlier.end())
            boxes.push_back(copy.box());
    }
    for (const DrawnCopy &copy : earlier) {
        if (std::ranges::find(copies, copy) == copies.end())
            boxes.push_back(copy.box());
    }
    const Region stale = regionOfBoxes(boxes, design.setup->size());
    std::erase_if(copies, [bounds = stale.bounds()](const DrawnCopy &copy) {
        return (copy.box() & bounds).isEmpty();
    });
    for (Layer &layer : design.layers) {
        if (layer.copied && !stale.isEmpty())
            redraw(layer, copies, stale, materials);
    }
}

void keepCopiedCells(Design &design, const Box &box)
{
    const Paint outside{(Region(Box{{}, design.setup->size()}) - Region(box)).spans()};
    for (std::size_t index = 0; index < design.layers.size(); ++index) {
        const Layer layer = design.layers[index];
        if (!layer.copied)
            continue;
        const ContentPointer kept = design.setup->edited(layer.content, CellEdit(outside));
        if (!CellLayer::of(*kept).hasCells())
            continue;
        design.layers[index].content =
            design.setup->edited(layer.content, CellEdit(Paint{Region(box).spans()}));
        const QString name = Tr::tr("%1 (detached)").arg(layer.copied->name);
        if (Layer *under = index > 0 ? &design.layers[index - 1] : nullptr;
            under && !under->copied && under->name.startsWith(name))
            under->content = design.setup->merged(*under->content, *kept);
        else
            addPlainUnder(design, index++, name, kept);
    }
}

void addPlainCells(Design &design, const PrefabCopy &copy, MaterialsPointer &materials)
{
    PartsByPrefab parts;
    const std::vector<DrawnCopy> copies = drawnCopiesOf(design, parts);
    const DrawnCopy &drawn = *std::ranges::find(
        copies, copy.frame.copy, [](const DrawnCopy &each) { return each.copy.frame.copy; });
    for (const PrefabPart &part : *drawn.parts) {
        const std::size_t index = indexOfCopied(design, drawn.targetOf(part));
        if (index == design.layers.size())
            continue;
        const CellEdit pasting(Pasting{copy.frame.box.corner, cellsOf(part, copy, materials)});
        Layer *under = index > 0 ? &design.layers[index - 1] : nullptr;
        if (under && under->name == part.target.name
            && canTakeCellsOf(*under, design.layers[index], design))
            under->content = design.setup->edited(under->content, pasting);
        else
            addPlainUnder(design, index, part.target.name,
                          design.setup->edited(design.setup->emptyLayer(), pasting));
    }
}

} // namespace silt::cells
