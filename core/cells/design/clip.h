#pragma once

#include "core/base/region.h"
#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/turning.h"

namespace silt::cells {

/// Cells lifted out of a scene, with the materials that give their ids a meaning.
struct Clip
{
    std::shared_ptr<const CellLayer> cells;
    MaterialsPointer materials;

    Size size() const { return cells->tiles.cells(); }
};

/// A cell of a live world as a layer would hold it.
LayerCell bakedCell(const Cell &cell, const WorldSetup &world);

// The region must not be empty, and has to lie in the world.

Clip clipOf(const CellLayer &layer, const WorldSetup &world, const Region &region);
Clip clipOf(const CellSnapshot &world, const Region &region);

/// The same cells under another table's ids, which gains any materials that it lacks.
Clip adoptedBy(const MaterialsPointer &materials, const Clip &clip);

/// A way of laying a rectangle of cells out anew.
struct Reshaping
{
    Turn turn = Turn::None;
    double scale = 1;

    Size sizeFor(Size source) const;
    /// Where a cell of the result comes from.
    Point sourceOf(Point place, Size source) const;

    /// What has a direction turns too, for which the materials may have to grow.
    Clip of(const Clip &clip) const;
    /// With its upper left corner at the origin.
    Region of(const Region &region) const;
};

/// Where a world has a material. Flying cells do not count.
Region regionOf(const CellSnapshot &world, MaterialId material);

} // namespace silt::cells
