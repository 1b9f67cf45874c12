#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/generators/cell_mask.h"
#include "core/scene/scene.h"

namespace silt::cells {

/// The part of a layer that a generator may change, and what lies under it.
class Site
{
public:
    using Rewrite = std::function<LayerCell(Point place, const LayerCell &present)>;

    /// An empty selection means the whole scene.
    Site(const Design &design, int layer, const Region &selection, Progress progress = {});

    const Region &area() const { return m_area; }
    const CellLayer &layer() const { return CellLayer::of(*m_layer); }
    const MaterialTable &materials() const { return *m_materials; }
    Size worldSize() const { return layer().tiles.cells(); }
    /// Throws `Cancelled` if the result is no longer wanted.
    void report(double share) const { m_progress.report(share); }

    /// Returns the layer's cell, or else what shows through from the painted layers under it.
    LayerCell seenAt(Point place) const;
    /// A powder counts as solid too.
    bool isSolid(const LayerCell &cell) const;
    /// Returns the part of the area in which a material is seen, or any solid if none is given.
    Region seen(std::optional<MaterialId> material = {}) const;
    Region seenWhere(const std::function<bool(const LayerCell &)> &test) const;
    /// Returns what the layer has to hold for a place to be empty.
    LayerCell holeAt(Point place) const;

    /// Returns the layer with the cells of a region rewritten, as far as they lie in the area. If
    /// nothing changes, that is the same object.
    ContentPointer rewritten(const Region &region, const Rewrite &rewrite) const;
    ContentPointer filled(const Region &region, MaterialId material) const;

private:
    ContentPointer m_layer;
    std::shared_ptr<const CellLayer> m_below;
    MaterialsPointer m_materials;
    Region m_area;
    Progress m_progress;
};

inline Random randomOf(int seed)
{
    return Random(static_cast<Seed>(seed));
}

} // namespace silt::cells
