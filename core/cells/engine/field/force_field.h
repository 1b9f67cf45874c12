#pragma once

#include "core/cells/engine/bodies/vector.h"
#include "core/cells/engine/materials/material_table.h"

namespace silt::cells {

struct LiveState;

/// The pull of all the materials that attract or repel. In a plane it fades with the distance, and
/// not with its square.
class ForceField
{
public:
    ForceField() = default;
    explicit ForceField(const LiveState &live);

    bool isEmpty() const { return m_sources.empty(); }
    /// Returns a box beyond which there is no force.
    Box bounds() const { return m_bounds; }
    /// Returns the speed that a cell gains in a tick, in cells per tick.
    Vector at(Vector place, MaterialId material) const;

private:
    /// The attracting cells of one material in one square, taken as one.
    struct Source
    {
        Vector centre{};
        int cells = 0;
        Attraction attraction;
    };

    MaterialsPointer m_materials;
    std::vector<Source> m_sources;
    Box m_bounds;
};

} // namespace silt::cells
