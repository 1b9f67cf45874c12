#pragma once

#include "core/base/region.h"
#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/object_groups.h"
#include "core/cells/design/turning.h"
#include "core/scene/scene.h"

namespace silt::cells {

/// Cells lifted out of a scene, with the materials that give their ids a meaning.
struct Clip
{
    std::shared_ptr<const CellLayer> cells;
    MaterialsPointer materials;
    ObjectLayer objects; ///< those that go with the cells, placed from the clip's corner
    /// Identifies the open scene in which the objects' links to others outside the clip hold.
    std::optional<int> home;
    std::vector<PrefabPointer> prefabs; ///< those that its objects include copies of

    bool hasCells() const { return cells->hasCells(); }
    Size size() const { return cells->tiles.cells(); }
};

/// Converts a cell of a live world to the form in which a layer holds it.
LayerCell bakedCell(const Cell &cell, const WorldSetup &world);

// The region must not be empty, and has to lie in the world.

Clip clipOf(const CellLayer &layer, const WorldSetup &world, const Region &region);
Clip clipOf(const CellSnapshot &world, const Region &region);

/// Returns a clip without cells, as large as the extent of a group that is not empty.
Clip clipOf(const WorldSetup &world, const ObjectGroup &group);
/// Returns copies of a group that are placed from `corner`.
ObjectLayer copiesFrom(Point corner, const ObjectLayer &layer, const ObjectGroup &group);

bool lacksMaterialOf(const SceneObject &object, const MaterialTable &materials);
/// In another scene the same id may mean a fixed solid, which no tool can throw or spray.
void dropUnusableTools(SceneObject &object, const MaterialTable &materials);

/// Returns the same cells with the ids of another table. Any materials that the table lacks are
/// added to the result's copy of it.
Clip convertedTo(const MaterialsPointer &materials, const Clip &clip);

/// A rotation or flip, and a scale, for a rectangle of cells.
struct ClipTransform
{
    Turn turn = Turn::None;
    double scale = 1;

    Size sizeFor(Size source) const;
    /// Returns the place in the source that a cell of the result comes from.
    Point sourceOf(Point place, Size source) const;

    /// Materials that have a direction turn too, which may add materials to the clip's table.
    Clip of(const Clip &clip) const;
    /// The result has its upper left corner at the origin.
    Region of(const Region &region) const;

    bool operator==(const ClipTransform &) const = default;
};

/// Returns the cells of a world that hold a material. Flying cells do not count.
Region regionOf(const CellSnapshot &world, MaterialId material);

} // namespace silt::cells
