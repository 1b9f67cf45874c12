#include "core/cells/design/generators/site.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/layer_draft.h"

namespace silt::cells {

Site::Site(const Design &design, int layer, const Region &selection, Progress progress)
    : m_layer(design.layers[layer].content)
    , m_below(std::make_shared<CellLayer>(design.setup->size()))
    , m_materials(CellSetup::of(*design.setup).world().materials)
    , m_area(selection.isEmpty() ? Region(Box{{}, worldSize()})
                                 : selection & Region(Box{{}, worldSize()}))
    , m_progress(std::move(progress))
{
    for (int index = 0; index < layer && design.layers[layer].isInWorld(); ++index) {
        if (const Layer &lower = design.layers[index]; design.shows(lower) && lower.isInWorld()
                                                       && !lower.isLoose
                                                       && !lower.content->hasRules())
            m_below = m_below->coveredBy(CellLayer::of(*lower.content));
    }
}

LayerCell Site::seenAt(Point place) const
{
    const LayerCell own = layer().at(place);
    return own.ink ? own : m_below->at(place);
}

bool Site::isSolid(const LayerCell &cell) const
{
    const MaterialId id = cell.ink.value_or(MaterialId::Empty);
    return id != MaterialId::Empty
           && (materials()[id].phase == Phase::Fixed || materials()[id].phase == Phase::Powder);
}

Region Site::seen(std::optional<MaterialId> material) const
{
    return seenWhere(
        [&](const LayerCell &cell) { return material ? cell.ink == material : isSolid(cell); });
}

Region Site::seenWhere(const std::function<bool(const LayerCell &)> &test) const
{
    CellMask mask(m_area.bounds());
    forEachCell(m_area.spans(), worldSize(),
                [&](Point place) { mask[place] = test(seenAt(place)) ? 1 : 0; });
    return regionOf(mask);
}

LayerCell Site::holeAt(Point place) const
{
    return m_below->at(place).ink.value_or(MaterialId::Empty) == MaterialId::Empty
               ? LayerCell()
               : LayerCell{MaterialId::Empty};
}

ContentPointer Site::rewritten(const Region &region, const Rewrite &rewrite) const
{
    const Region cells = region & m_area;
    LayerDraft draft(layer());
    for (const Span &span : cells.spans()) {
        report(static_cast<double>(span.y) / worldSize().height);
        for (Point place{span.begin, span.y}; place.x < span.end; ++place.x)
            draft.set(place, rewrite(place, draft.at(place)));
    }
    const ContentPointer result = draft.finish();
    return result ? result : m_layer;
}

ContentPointer Site::filled(const Region &region, MaterialId material) const
{
    const ContentPointer result = layer().painted({(region & m_area).spans(), material});
    return result ? result : m_layer;
}

} // namespace silt::cells
