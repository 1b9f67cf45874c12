#pragma once

#include "core/cells/engine/state/state.h"

namespace silt::cells {

/// Returns the body that is in front at a cell, or else one within `reach` of it.
BodyId bodyAt(const State &state, Point cell, int reach = 0);

/// Returns the cells of a body that are in the grid.
Region cellsOf(const RigidBody &body);

/// Tells which body each cell belongs to, where `bodyAt()` would have to be asked too often.
class BodyOwners
{
public:
    /// Leaves out the bodies that lie wholly outside `wanted`.
    BodyOwners(const State &state, const Box &wanted);

    /// The cell has to lie in the world.
    BodyId at(Point cell) const
    {
        const std::vector<BodyId> &tile = m_tiles[m_grid.indexOf(tileOf(cell))];
        return tile.empty() ? BodyId::None : tile[indexInTile(cell)];
    }

private:
    Box m_grid;
    std::vector<std::vector<BodyId>> m_tiles; ///< a tile without bodies stays empty
};

} // namespace silt::cells
