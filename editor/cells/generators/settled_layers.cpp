#include "editor/cells/generators/settled_layers.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/layer_draft.h"
#include "core/io/error.h"
#include "core/io/tr.h"
#include "editor/cells/bodies/bake_bodies.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/document/layer_edits.h"
#include "editor/document/stroke.h"

namespace silt::cells {
namespace {

bool takesPartInSettling(const Design &design, const Layer &layer)
{
    return design.shows(layer) && layer.isInWorld() && !layer.content->hasRules();
}

bool hasNoCells(const LayerContent &content)
{
    bool hasAny = false;
    CellLayer::of(content).tiles.forEachTile([&](Point, const LayerTile &) { hasAny = true; });
    return !hasAny;
}

/// Adds a layer above all that take part, and returns it. The current layer stays the same.
Layer &addAboveSettled(Draft &draft, const QString &name, ContentPointer content)
{
    const int current = draft.currentLayer;
    for (int index = 0; index < std::ssize(draft.design.layers); ++index) {
        if (takesPartInSettling(draft.design, draft.design.layers[index]))
            draft.currentLayer = index;
    }
    draft = layers::added(std::move(draft), name, std::move(content));
    const int added = draft.currentLayer;
    draft.currentLayer = current < added ? current : current + 1;
    return draft.design.layers[added];
}

Region bodyCellsOf(const State &state)
{
    std::vector<Span> spans;
    for (const BodyId id : state.bodies ? state.bodies->ids() : std::vector<BodyId>()) {
        const Region cells = cellsOf((*state.bodies)[id]);
        spans.insert(spans.end(), cells.spans().begin(), cells.spans().end());
    }
    return Region(std::move(spans));
}

/// Takes the bodies off each loose layer on which any has moved. Returns the cells of those that
/// stay.
Region liftMovedBodies(Draft &draft, const CellSnapshot &start, const CellSnapshot &end)
{
    const Region bodies = bodyCellsOf(start.state);
    Region staying;
    for (int index = 0; index < std::ssize(draft.design.layers); ++index) {
        Layer &layer = draft.design.layers[index];
        if (!layer.isLoose || !takesPartInSettling(draft.design, layer))
            continue;
        std::vector<Span> spans;
        bool hasMoved = false;
        CellLayer::of(*layer.content).forEachInk([&](Point place, MaterialId ink) {
            if (!(*start.setup.materials)[ink].isRigid() || !bodies.contains(place))
                return;
            extendSpans(spans, place);
            hasMoved = hasMoved
                       || cellAt(start.state.tiles, place).material
                              != cellAt(end.state.tiles, place).material;
        });
        if (!hasMoved)
            staying = staying | Region(std::move(spans));
        else if (const std::optional<QString> obstacle = obstacleToPainting({draft.design, index}))
            throw Error(*obstacle);
        else
            layer.content = CellLayer::of(*layer.content).painted({std::move(spans)});
    }
    return staying;
}

/// Changes layers cell by cell. What none of them can take goes on a new layer above them.
class LayerMender
{
public:
    explicit LayerMender(Draft &draft)
        : m_draft(draft)
        , m_blank(draft.design.setup->size())
    {
        for (int index = 0; index < std::ssize(draft.design.layers); ++index) {
            if (const Layer &layer = draft.design.layers[index];
                takesPartInSettling(draft.design, layer))
                m_stack.push_back({index, !obstacleToPainting({draft.design, index}), layer.isLoose,
                                   LayerDraft(CellLayer::of(*layer.content))});
        }
        m_stack.push_back({-1, true, false, LayerDraft(m_blank)});
    }

    MaterialId seenAt(Point place) const
    {
        return m_stack[topAt(place)].cells.at(place).ink.value_or(MaterialId::Empty);
    }

    void lift(Point place)
    {
        Level &level = m_stack[topAt(place)];
        if (const MaterialId id = seenAt(place); id != MaterialId::Empty && level.isOpen) {
            ++level.losses[indexOf(id)];
            level.cells.set(place, {});
        }
    }

    /// A cell goes to the layer that has lost the most of its material.
    void put(Point place, const LayerCell &cell, bool isRigid)
    {
        const MaterialId id = cell.ink.value_or(MaterialId::Empty);
        if (id == MaterialId::Empty && seenAt(place) == id)
            return;
        const auto lossOf = [&](const Level &level) { return level.losses[indexOf(id)]; };
        auto level =
            std::ranges::max_element(m_stack.begin() + topAt(place), m_stack.end(), {}, lossOf);
        if (!level->isOpen || (level->isLoose && isRigid))
            level = m_stack.end() - 1;
        level->cells.set(place, cell.ink ? cell : LayerCell{MaterialId::Empty});
    }

    void finish()
    {
        for (Level &level : m_stack) {
            const ContentPointer content = level.cells.finish();
            if (content && level.index >= 0)
                m_draft.design.layers[level.index].content = content;
            else if (content)
                addAboveSettled(m_draft, Tr::tr("Settled"), content);
        }
    }

private:
    struct Level
    {
        int index = 0; ///< −1 for the new layer
        bool isOpen = true;
        bool isLoose = false;
        LayerDraft cells;
        std::array<int, materialIdCount> losses{};
    };

    int topAt(Point place) const
    {
        int top = static_cast<int>(m_stack.size()) - 1;
        while (top > 0 && !m_stack[top].cells.at(place).ink)
            --top;
        return top;
    }

    Draft &m_draft;
    CellLayer m_blank;
    std::vector<Level> m_stack; ///< the lowest first
};

/// Makes the layers show `wanted`, except in the cells to leave.
void mendLayers(Draft &draft, const CellLayer &wanted, const Region &toLeave)
{
    const WorldSetup &world = CellSetup::of(*draft.design.setup).world();
    LayerMender mender(draft);
    std::vector<Span> changed;
    forEachCell((Region(Box{{}, world.size}) - toLeave).spans(), world.size, [&](Point place) {
        if (mender.seenAt(place) != wanted.at(place).ink.value_or(MaterialId::Empty)) {
            mender.lift(place);
            extendSpans(changed, place);
        }
    });
    forEachCell(changed, world.size, [&](Point place) {
        const LayerCell cell = wanted.at(place);
        mender.put(place, cell, cell.ink && (*world.materials)[*cell.ink].isRigid());
    });
    mender.finish();
}

} // namespace

Draft withLayersSettled(const Draft &draft, const CellSnapshot &start, const CellSnapshot &end)
{
    Draft blank{draft.design};
    blank.design.layers.resize(1);
    const Draft baked = bakedWithBodies(std::move(blank), end);

    Draft result = draft;
    const Region staying = liftMovedBodies(result, start, end);
    std::vector<int> emptied;
    for (int index = 0; index < std::ssize(draft.design.layers); ++index) {
        const ContentPointer &content = result.design.layers[index].content;
        if (content != draft.design.layers[index].content && hasNoCells(*content))
            emptied.push_back(index);
    }
    Region toLeave = staying;
    for (const SceneObject &gate : end.setup.settings.objects.gatesAt(0))
        toLeave = toLeave | Region(gate.box);
    mendLayers(result, CellLayer::of(*baked.layer().content), toLeave);

    for (const Layer &bodies : std::span(baked.design.layers).subspan(baked.currentLayer + 1)) {
        const ContentPointer moved =
            draft.design.setup->edited(bodies.content, CellEdit(Paint{staying.spans()}));
        if (hasNoCells(*moved))
            continue;
        // The bodies go back on their layer if there is no doubt which that is.
        if (emptied.size() == 1 && hasNoCells(*result.design.layers[emptied.front()].content))
            result.design.layers[emptied.front()].content = moved;
        else
            addAboveSettled(result, bodies.name, moved).isLoose = true;
    }
    result.design.setup = baked.design.setup;
    return result;
}

} // namespace silt::cells
